Feature: Nahiri, the Harbinger

  @answered @model-labelled @proves:nahiri-the-harbinger
  Scenario: After Alice casts Nahiri, the Harbinger and Alice activates ability 1 of Nahiri, the Harbinger, Bob has 1 cards in hand
    Given Alice controls 3 "Plains", "Mountain", tapped "Merfolk of the Pearl Trident"
    And Alice has "Nahiri, the Harbinger" in hand
    And Bob controls tapped "Darksteel Citadel"
    When Alice casts "Nahiri, the Harbinger"
    And the stack resolves
    Then Alice cannot activate ability 2 of "Nahiri, the Harbinger" targeting "Plains"
    And Alice can activate ability 2 of "Nahiri, the Harbinger" targeting "Merfolk of the Pearl Trident"
    And Alice can activate ability 2 of "Nahiri, the Harbinger" targeting "Darksteel Citadel"
    And Alice cannot activate ability 3 of "Nahiri, the Harbinger"
    When Alice activates ability 2 of "Nahiri, the Harbinger" targeting "Merfolk of the Pearl Trident"
    And the game advances to Alice's precombat main phase
    Then Alice has 1 "Merfolk of the Pearl Trident" in exile
    And Alice cannot activate ability 2 of "Nahiri, the Harbinger"
    When Alice activates ability 1 of "Nahiri, the Harbinger"
    And the stack resolves
    Then Alice is asked "may"
    When Alice answers "may" with yes
    Then "Nahiri, the Harbinger" has 4 loyalty counters
    And Alice has 1 cards in hand
    And Bob has 1 cards in hand

  @answered @model-labelled @proves:nahiri-the-harbinger
  Scenario: After Alice activates ability 3 of Nahiri, the Harbinger, Alice has 1 Fountain of Youth in hand by Alice's end step
    Given Alice controls "Nahiri, the Harbinger"
    And Alice has "Fountain of Youth", "Pearled Unicorn" on top of her library
    And Bob has "Obsianus Golem" on top of his library
    And "Nahiri, the Harbinger" has 15 loyalty
    Then Alice can activate ability 3 of "Nahiri, the Harbinger"
    When Alice activates ability 3 of "Nahiri, the Harbinger"
    And the stack resolves
    Then Alice is asked "search"
    And Alice cannot answer "search" with "Obsianus Golem" in library
    And Alice can answer "search" with nothing
    And Alice can answer "search" with "Fountain of Youth" in library
    And Alice can answer "search" with "Pearled Unicorn" in library
    When Alice answers "search" with "Fountain of Youth"
    Then "Nahiri, the Harbinger" has 7 loyalty counters
    And Alice's library was shuffled
    And Alice controls 1 "Fountain of Youth"
    And Bob's library was not shuffled
    And "Fountain of Youth" has haste
    When the game advances to Alice's end step
    And the stack resolves
    Then Alice has 1 "Fountain of Youth" in hand

  @answered @model-labelled @proves:nahiri-the-harbinger
  Scenario: Alice cannot activate ability 2 of Nahiri, the Harbinger targeting Walking Corpse
    Given Alice controls "Nahiri, the Harbinger", "Walking Corpse"
    And Bob controls "Greed"
    Then Alice can activate ability 2 of "Nahiri, the Harbinger"
    And Alice cannot activate ability 2 of "Nahiri, the Harbinger" targeting "Walking Corpse"

  @answered @model-labelled @proves:nahiri-the-harbinger
  Scenario: After Alice activates ability 1 of Nahiri, the Harbinger, Alice has 0 cards in hand
    Given Alice controls "Nahiri, the Harbinger"
    When Alice activates ability 1 of "Nahiri, the Harbinger"
    And the stack resolves
    Then Alice has 0 cards in hand

  @answered @model-labelled @proves:nahiri-the-harbinger
  Scenario: After Alice activates ability 1 of Nahiri, the Harbinger, Alice has priority
    Given Alice controls "Nahiri, the Harbinger"
    And Bob has "Ancient Brontodon" in hand
    When Alice activates ability 1 of "Nahiri, the Harbinger"
    And the stack resolves
    Then Alice has priority

  @answered @model-labelled @proves:nahiri-the-harbinger
  Scenario: After Alice activates ability 3 of Nahiri, the Harbinger, Nahiri, the Harbinger triggered 1 time by Alice's end step
    Given Alice controls "Nahiri, the Harbinger"
    And Alice has "Ornithopter" on top of her library
    And "Nahiri, the Harbinger" has 15 loyalty
    When Alice activates ability 3 of "Nahiri, the Harbinger"
    And the stack resolves
    And Alice answers "search" with "Ornithopter"
    Then Alice has priority
    When the game advances to Alice's end step
    And the game advances to Alice's end step
    Then "Nahiri, the Harbinger" triggered 1 time

  @answered @model-labelled @proves:nahiri-the-harbinger
  Scenario: After Alice activates ability 3 of Nahiri, the Harbinger and Alice casts Time Stop, Alice has 1 Savannah Lions in hand by Bob's end step
    Given Alice controls "Nahiri, the Harbinger", 6 "Island"
    And Alice has "Time Stop" in hand
    And Alice has "Savannah Lions" on top of her library
    And "Nahiri, the Harbinger" has 15 loyalty
    When Alice activates ability 3 of "Nahiri, the Harbinger"
    And the stack resolves
    And Alice answers "search" with "Savannah Lions"
    And Alice casts "Time Stop"
    And the game advances to Bob's end step
    Then "Savannah Lions" has haste
    When the stack resolves
    Then Alice has 1 "Savannah Lions" in hand
