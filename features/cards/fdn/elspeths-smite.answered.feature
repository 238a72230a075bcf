Feature: Elspeth's Smite

  @answered @model-labelled @proves:elspeths-smite
  Scenario: After Alice casts Elspeth's Smite targeting Merfolk of the Pearl Trident, Bob controls 1 Gray Ogre
    Given Alice controls "Plains", "Merfolk of the Pearl Trident"
    And Alice has "Elspeth's Smite" in hand
    And Bob controls "Gray Ogre", "Craw Wurm"
    Then Alice cannot cast "Elspeth's Smite"
    When Alice attacks with "Merfolk of the Pearl Trident"
    Then Alice can cast "Elspeth's Smite"
    When Bob blocks "Merfolk of the Pearl Trident" with "Gray Ogre", "Craw Wurm"
    Then Alice can cast "Elspeth's Smite" targeting "Gray Ogre"
    When Alice casts "Elspeth's Smite" targeting "Merfolk of the Pearl Trident"
    And the stack resolves
    Then Alice has 1 "Merfolk of the Pearl Trident" in exile
    And Bob controls 1 "Gray Ogre"

  @answered @model-labelled @proves:elspeths-smite
  Scenario: After Alice casts Elspeth's Smite targeting Air Elemental, Bob controls 1 Air Elemental
    Given Alice controls "Plains", "Savannah Lions"
    And Alice has "Elspeth's Smite" in hand
    And Bob controls "Air Elemental"
    When Alice attacks with "Savannah Lions"
    And Bob blocks "Savannah Lions" with "Air Elemental"
    And Alice casts "Elspeth's Smite" targeting "Air Elemental"
    And the stack resolves
    Then "Air Elemental" has 3 damage
    And Bob controls 1 "Air Elemental"
    And Alice has priority

  @answered @model-labelled @proves:elspeths-smite
  Scenario: After Alice casts Elspeth's Smite and Alice casts Murder, Bob has 1 Obsianus Golem in graveyard
    Given it is Bob's precombat main phase
    And Alice controls "Plains", 2 "Swamp"
    And Alice has "Elspeth's Smite", "Murder" in hand
    And Bob controls "Obsianus Golem"
    When Bob attacks with "Obsianus Golem"
    And Alice casts "Elspeth's Smite" targeting "Obsianus Golem"
    And the game advances to Alice's precombat main phase
    And Alice casts "Murder" targeting "Obsianus Golem"
    And the stack resolves
    Then Bob has 1 "Obsianus Golem" in graveyard

  @answered @model-labelled @proves:elspeths-smite
  Scenario: After Alice casts Elspeth's Smite targeting Ornithopter, Bob has 1 Ornithopter in exile
    Given Alice controls "Plains", "Gray Ogre", "Walking Corpse", "Merfolk of the Pearl Trident"
    And Alice has "Elspeth's Smite" in hand
    And Bob controls "Ornithopter"
    When Alice attacks with "Gray Ogre", "Merfolk of the Pearl Trident", "Walking Corpse"
    And Bob blocks "Gray Ogre" with "Ornithopter"
    And Alice casts "Elspeth's Smite" targeting "Ornithopter"
    And the top of the stack resolves
    Then Bob has 1 "Ornithopter" in exile
    And Alice has priority
