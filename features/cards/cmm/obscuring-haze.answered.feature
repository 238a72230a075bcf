Feature: Obscuring Haze

  @answered @model-labelled @proves:obscuring-haze
  Scenario: After Alice casts Obscuring Haze using its alternative cost and Alice activates Prodigal Sorcerer, Bob has 39 life
    Given it is a Commander game
    And Alice controls "Isamaru, Hound of Konda", "Prodigal Sorcerer"
    And Alice has "Obscuring Haze" in hand
    And "Isamaru, Hound of Konda" is Alice's commander
    Then Alice can cast "Obscuring Haze" using its alternative cost
    When Alice casts "Obscuring Haze" using its alternative cost
    And the stack resolves
    And Alice activates "Prodigal Sorcerer" targeting Bob
    And the stack resolves
    Then Bob has 39 life

  @answered @model-labelled @proves:obscuring-haze
  Scenario: After Alice casts Obscuring Haze and Bob casts Soul's Fire, Bob has 20 life
    Given Alice controls 3 "Forest"
    And Alice has "Obscuring Haze" in hand
    And Bob controls "Craw Wurm", 3 "Mountain"
    And Bob has "Soul's Fire" in hand
    Then Alice cannot cast "Obscuring Haze" using its alternative cost
    When Alice casts "Obscuring Haze"
    And the stack resolves
    And Bob casts "Soul's Fire" targeting "Craw Wurm" then Bob
    And the stack resolves
    Then Bob has 20 life

  @answered @model-labelled @proves:obscuring-haze
  Scenario: After Alice casts Obscuring Haze using its alternative cost and Bob casts Rabid Bite, Alice has 1 Hill Giant in graveyard
    Given it is a Commander game
    And Alice controls "Hill Giant", "Jasmine Boreal"
    And Alice has "Obscuring Haze" in hand
    And Bob controls "Hill Giant", "Taiga", "Forest"
    And Bob has "Rabid Bite" in hand
    And "Jasmine Boreal" is Alice's commander
    When Alice casts "Obscuring Haze" using its alternative cost
    And the game advances to Bob's precombat main phase
    And Bob casts "Rabid Bite" targeting Bob's "Hill Giant" then Alice's "Hill Giant"
    And the stack resolves
    Then Alice has 1 "Hill Giant" in graveyard

  @answered @model-labelled @proves:obscuring-haze
  Scenario: Alice cannot cast Obscuring Haze using its alternative cost
    Given it is a Commander game
    And Alice has "Obscuring Haze" in hand
    And Bob controls "Isamaru, Hound of Konda"
    And "Isamaru, Hound of Konda" is Bob's commander
    Then Alice cannot cast "Obscuring Haze" using its alternative cost

  @answered @model-labelled @proves:obscuring-haze
  Scenario: After Alice casts Obscuring Haze and Bob casts Soul's Fire, Carol has 20 life
    Given the players are Alice, Bob and Carol
    And Alice controls 3 "Forest"
    And Alice has "Obscuring Haze" in hand
    And Bob controls "Grizzly Bears", 3 "Mountain"
    And Bob has "Soul's Fire" in hand
    When Alice casts "Obscuring Haze"
    And the stack resolves
    And Bob casts "Soul's Fire" targeting "Grizzly Bears" then Carol
    And the stack resolves
    Then Carol has 20 life

  @answered @model-labelled @proves:obscuring-haze
  Scenario: After Alice casts Obscuring Haze and Bob uses cycling of Jund Sojourners in hand, Bob has 19 life
    Given Alice controls 3 "Forest"
    And Alice has "Obscuring Haze" in hand
    And Bob controls 3 "Mountain"
    And Bob has "Jund Sojourners" in hand
    When Alice casts "Obscuring Haze"
    And the stack resolves
    And Bob uses cycling of "Jund Sojourners" in hand
    And Bob answers "target" with Bob
    And the stack resolves
    And Bob answers "may" with yes
    Then Bob has 19 life
