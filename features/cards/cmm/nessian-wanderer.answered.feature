Feature: Nessian Wanderer

  @answered @model-labelled @proves:nessian-wanderer
  Scenario: After Alice casts Greed, Alice has Filler on top of her library
    Given Alice controls "Nessian Wanderer", "Plains", 3 "Swamp"
    And Alice has "Holy Strength", "Greed" in hand
    And Alice has "Unholy Strength", "Plains", "Wastes", "Forest", "Craw Wurm" on top of her library
    And Bob controls "Ancient Brontodon"
    And Bob has "Grizzly Bears" on top of his library
    When Alice casts "Holy Strength" targeting "Ancient Brontodon"
    And the stack resolves
    Then Alice is asked "may"
    When Alice answers "may" with yes
    Then Alice is asked "choose"
    And Alice cannot answer "choose" with "Unholy Strength" in library
    And Alice can answer "choose" with Alice's "Plains" in library
    When Alice answers "choose" with Alice's "Plains"
    Then Alice looked at "Wastes"
    And Alice has 0 cards in exile
    And Alice's "Plains" was revealed
    And Bob did not look at "Unholy Strength"
    And Alice did not look at "Forest"
    And Alice did not look at "Grizzly Bears"
    When the game advances to Alice's precombat main phase
    Then Alice has 1 "Forest" in hand
    And Bob has 1 "Grizzly Bears" in hand
    When Alice casts "Greed"
    And the stack resolves
    Then Alice has "Filler" on top of her library

  @answered @model-labelled @proves:nessian-wanderer
  Scenario: After Alice casts Nessian Wanderer, Alice has Hill Giant on top of her library
    Given Alice controls 2 "Forest"
    And Alice has "Nessian Wanderer" in hand
    And Alice has "Hill Giant" on top of her library
    When Alice casts "Nessian Wanderer"
    And the stack resolves
    Then Alice has "Hill Giant" on top of her library

  @answered @model-labelled @proves:nessian-wanderer
  Scenario: After Bob casts Circle of Protection: Red, Alice has Hill Giant on top of her library
    Given it is Bob's precombat main phase
    And Alice controls "Nessian Wanderer"
    And Alice has "Hill Giant" on top of her library
    And Bob controls 2 "Plains"
    And Bob has "Circle of Protection: Red" in hand
    When Bob casts "Circle of Protection: Red"
    And the stack resolves
    Then Alice has "Hill Giant" on top of her library

  @answered @model-labelled @proves:nessian-wanderer
  Scenario: After Alice casts Circle of Protection: Red, Alice has priority
    Given Alice controls "Nessian Wanderer", 2 "Plains"
    And Alice has "Circle of Protection: Red" in hand
    And Alice has "Darksteel Citadel", "Wastes" on top of her library
    When Alice casts "Circle of Protection: Red"
    And the stack resolves
    And Alice answers "may" with yes
    And Alice answers "choose" with "Wastes"
    Then Alice has priority
