Feature: Rabbit Response

  @answered @model-labelled @proves:rabbit-response
  Scenario: After Alice casts Rabbit Response, Scryb Sprites is 1/1 by Bob's upkeep
    Given Alice controls 3 "Plains", "Scryb Sprites", "Firdoch Core"
    And Alice has "Rabbit Response" in hand
    And Alice has "Wall of Stone", "Scathe Zombies" on top of her library
    And Bob controls "Zombie Token of Moan of the Unhallowed"
    When Alice casts "Rabbit Response"
    And the stack resolves
    Then Alice is asked "scry"
    And Alice can answer "scry" with "Scathe Zombies" in library
    And Alice cannot answer "scry" with Alice's "Filler" in library
    When Alice answers "scry" with "Wall of Stone", "Scathe Zombies"
    And Alice answers "order-cards" with "Scathe Zombies", "Wall of Stone"
    Then "Scryb Sprites" is 3/2
    And "Zombie Token" is 2/2
    And Alice has "Filler" on top of her library
    When the game advances to Bob's upkeep
    Then "Scryb Sprites" is 1/1

  @answered @model-labelled @proves:rabbit-response
  Scenario: After Alice casts Rabbit Response, Alice is asked scry
    Given it is Bob's precombat main phase
    And Alice controls 4 "Plains", "Vizzerdrix"
    And Alice has "Rabbit Response" in hand
    When Alice casts "Rabbit Response"
    And the stack resolves
    Then Alice is asked "scry"

  @answered @model-labelled @proves:rabbit-response
  Scenario: After Alice casts Rabbit Response and Alice casts Animate Land, Darksteel Citadel is 3/3
    Given Alice controls 3 "Plains", "Darksteel Citadel", "Forest"
    And Alice has "Rabbit Response", "Animate Land" in hand
    When Alice casts "Rabbit Response"
    And the stack resolves
    And Alice casts "Animate Land" targeting "Darksteel Citadel"
    And the stack resolves
    Then "Darksteel Citadel" is 3/3

  @answered @model-labelled @proves:rabbit-response
  Scenario: After Alice casts Rabbit Response, Alice has priority
    Given Alice controls 4 "Plains"
    And Alice has "Rabbit Response" in hand
    And Bob controls "Vizzerdrix"
    When Alice casts "Rabbit Response"
    And the stack resolves
    Then Alice has priority
