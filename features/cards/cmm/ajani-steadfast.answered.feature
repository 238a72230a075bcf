Feature: Ajani Steadfast

  @answered @model-labelled @proves:ajani-steadfast
  Scenario: After Alice activates ability 1 of Ajani Steadfast and Alice activates ability 2 of Ajani Steadfast, Alice's Hill Giant has no loyalty counters
    Given Alice controls "Ajani Steadfast", "Hill Giant"
    And Bob controls "Hill Giant"
    And "Ajani Steadfast" has 15 loyalty
    Then Alice can activate ability 3 of "Ajani Steadfast"
    And Alice can activate ability 1 of "Ajani Steadfast" targeting nothing
    And Alice cannot activate ability 1 of "Ajani Steadfast" targeting "Ajani Steadfast"
    And Alice cannot activate ability 1 of "Ajani Steadfast" targeting Alice's "Hill Giant", Bob's "Hill Giant"
    And Alice can activate ability 1 of "Ajani Steadfast" targeting Alice's "Hill Giant"
    When Alice activates ability 1 of "Ajani Steadfast" targeting Alice's "Hill Giant"
    Then Alice cannot activate ability 3 of "Ajani Steadfast"
    When the stack resolves
    Then Alice's "Hill Giant" is 4/4
    And Alice's "Hill Giant" has first strike
    And Alice's "Hill Giant" has vigilance
    And Alice's "Hill Giant" has lifelink
    When the game advances to Alice's precombat main phase
    And Alice activates ability 2 of "Ajani Steadfast"
    And the stack resolves
    Then "Ajani Steadfast" has 14 loyalty counters
    And Alice's "Hill Giant" is 4/4
    And "Ajani Steadfast" has no +1/+1 counters
    And Bob's "Hill Giant" is 3/3
    And Alice's "Hill Giant" has no loyalty counters

  @answered @model-labelled @proves:ajani-steadfast
  Scenario: After Alice activates ability 3 of Ajani Steadfast and Alice casts Soul's Fire, Alice has 19 life
    Given Alice controls "Ajani Steadfast", 3 "Mountain", "Savannah Lions"
    And Alice has "Soul's Fire" in hand
    And "Ajani Steadfast" has 15 loyalty
    When Alice activates ability 3 of "Ajani Steadfast"
    And the stack resolves
    Then "Ajani Steadfast" has 8 loyalty counters
    And Bob controls no "Ajani Steadfast Emblem"
    When Alice casts "Soul's Fire" targeting "Savannah Lions" then Alice
    And the stack resolves
    Then Alice has 19 life

  @answered @model-labelled @proves:ajani-steadfast
  Scenario: After Alice activates ability 3 of Ajani Steadfast and Alice activates ability 2 of Ajani Steadfast, Bob's Jace Beleren has 3 loyalty counters
    Given Alice controls "Ajani Steadfast", "Nyxborn Courser", "Jace Beleren"
    And Bob controls "Jace Beleren", "Mountain"
    And Bob has "Shock" in hand
    And "Ajani Steadfast" has 15 loyalty
    When Alice activates ability 3 of "Ajani Steadfast"
    And the stack resolves
    And Bob casts "Shock" targeting "Nyxborn Courser"
    And the stack resolves
    Then "Nyxborn Courser" has 2 damage
    When the game advances to Alice's precombat main phase
    And Alice activates ability 2 of "Ajani Steadfast"
    And the stack resolves
    Then Alice's "Jace Beleren" has 4 loyalty counters
    And Bob's "Jace Beleren" has 3 loyalty counters

  @answered @model-labelled @proves:ajani-steadfast
  Scenario: After Alice activates ability 3 of Ajani Steadfast and Alice attacks Jace Beleren with Craw Wurm, Bob has 1 Jace Beleren in graveyard
    Given Alice controls "Ajani Steadfast", "Craw Wurm"
    And Bob controls "Jace Beleren"
    And "Ajani Steadfast" has 15 loyalty
    When Alice activates ability 3 of "Ajani Steadfast"
    And Alice attacks "Jace Beleren" with "Craw Wurm"
    And combat ends
    Then Bob has 1 "Jace Beleren" in graveyard

  @answered @model-labelled @proves:ajani-steadfast
  Scenario: After Alice activates ability 3 of Ajani Steadfast and Bob casts Lava Axe, Alice controls 1 Jace Beleren
    Given Alice controls "Ajani Steadfast", "Jace Beleren"
    And Bob controls 5 "Mountain"
    And Bob has "Lava Axe" in hand
    And "Ajani Steadfast" has 15 loyalty
    When Alice activates ability 3 of "Ajani Steadfast"
    And the game advances to Bob's precombat main phase
    And Bob casts "Lava Axe" targeting "Jace Beleren"
    And the stack resolves
    Then Alice controls 1 "Jace Beleren"

  @answered @model-labelled @proves:ajani-steadfast
  Scenario: After Alice activates ability 3 of Ajani Steadfast and Alice attacks with Grizzly Bears, Bob has 18 life
    Given Alice controls "Ajani Steadfast", "Grizzly Bears"
    And "Ajani Steadfast" has 15 loyalty
    When Alice activates ability 3 of "Ajani Steadfast"
    And Alice attacks with "Grizzly Bears"
    And combat ends
    Then Bob has 18 life
