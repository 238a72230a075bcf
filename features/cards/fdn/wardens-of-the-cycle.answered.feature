Feature: Wardens of the Cycle

  @answered @model-labelled @proves:wardens-of-the-cycle
  Scenario: After Alice casts Murder targeting Walking Corpse, Bob has 1 cards in hand by Bob's end step
    Given Alice controls "Wardens of the Cycle", "Walking Corpse", 3 "Swamp"
    And Alice has "Murder" in hand
    When Alice casts "Murder" targeting "Walking Corpse"
    And the game advances to Bob's end step
    Then Alice is asked "mode"
    When Alice answers "mode" with 2
    Then Alice has 19 life
    And Alice has 1 cards in hand
    And Bob has 20 life
    And Bob has 1 cards in hand

  @answered @model-labelled @proves:wardens-of-the-cycle
  Scenario: After Alice casts Murder targeting Merfolk of the Pearl Trident, Bob has 20 life by Alice's end step
    Given Alice controls "Wardens of the Cycle", 3 "Swamp"
    And Alice has "Murder" in hand
    And Bob controls "Merfolk of the Pearl Trident"
    When Alice casts "Murder" targeting "Merfolk of the Pearl Trident"
    And the game advances to Alice's end step
    And Alice answers "mode" with 1
    And the stack resolves
    Then Alice has 22 life
    And Bob has 20 life

  @answered @model-labelled @proves:wardens-of-the-cycle
  Scenario: After Bob casts Murder targeting Obsianus Golem, Alice has priority by Alice's end step
    Given it is Bob's precombat main phase
    And Alice controls "Wardens of the Cycle"
    And Bob controls "Obsianus Golem", 3 "Swamp"
    And Bob has "Murder" in hand
    When Bob casts "Murder" targeting "Obsianus Golem"
    And the game advances to Alice's end step
    Then Alice has priority

  @answered @model-labelled @proves:wardens-of-the-cycle
  Scenario: After Alice casts Vindicate targeting Wastes, Bob has priority by Bob's precombat main phase
    Given Alice controls "Wardens of the Cycle", "Wastes", "Plains", "Swamp"
    And Alice has "Vindicate" in hand
    When Alice casts "Vindicate" targeting "Wastes"
    And the game advances to Bob's precombat main phase
    Then Bob has priority
