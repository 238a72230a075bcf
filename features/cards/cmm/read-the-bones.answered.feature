Feature: Read the Bones

  @answered @model-labelled @proves:read-the-bones
  Scenario: After Alice casts Read the Bones, Bob has 0 cards in hand
    Given Alice controls 3 "Swamp"
    And Alice has "Read the Bones" in hand
    And Alice has "Scathe Zombies" on top of her library
    When Alice casts "Read the Bones"
    And the stack resolves
    Then Alice is asked "scry"
    And Alice can answer "scry" with Alice's "Filler" in library
    And Alice cannot answer "scry" with "Scathe Zombies" in library, Alice's "Filler" in library, Alice's "Filler" in library
    When Alice answers "scry" with "Scathe Zombies"
    Then Alice has 18 life
    And Alice has 2 cards in hand
    And Alice has no "Scathe Zombies" in hand
    And Bob has 20 life
    And Bob has 0 cards in hand

  @answered @model-labelled @proves:read-the-bones
  Scenario: After Alice casts Read the Bones, Alice cannot answer scry with Alice's Filler in library, Alice's Filler in library
    Given Alice controls 3 "Swamp"
    And Alice has "Read the Bones" in hand
    And Alice has "Scathe Zombies" on top of her library
    When Alice casts "Read the Bones"
    And the stack resolves
    Then Alice cannot answer "scry" with Alice's "Filler" in library, Alice's "Filler" in library

  @answered @model-labelled @proves:read-the-bones
  Scenario: After Alice casts Read the Bones, Alice has priority
    Given Alice controls 3 "Swamp"
    And Alice has "Read the Bones" in hand
    And Alice has "Fountain of Youth", "Firdoch Core" on top of her library
    When Alice casts "Read the Bones"
    And the stack resolves
    And Alice answers "scry" with "Fountain of Youth", "Firdoch Core"
    And Alice answers "order-cards" with "Fountain of Youth", "Firdoch Core"
    Then Alice has priority
