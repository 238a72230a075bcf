Feature: Goldvein Pick

  @answered @model-labelled @proves:goldvein-pick
  Scenario: Alice cannot use equip of Goldvein Pick because of cost
    Given Alice controls "Air Elemental", "Goldvein Pick"
    Then "Goldvein Pick" has equip
    And Alice cannot use equip of "Goldvein Pick" because of cost

  @answered @model-labelled @proves:goldvein-pick
  Scenario: Scathe Zombies is 3/3
    Given Alice controls "Scathe Zombies", "Goldvein Pick"
    And "Goldvein Pick" is attached to "Scathe Zombies"
    Then "Scathe Zombies" is 3/3

  @answered @model-labelled @proves:goldvein-pick
  Scenario: After Alice attacks with Walking Corpse, Alice can use equip of Goldvein Pick
    Given Alice controls "Walking Corpse", "Goldvein Pick"
    And "Goldvein Pick" is attached to "Walking Corpse"
    When Alice attacks with "Walking Corpse"
    And combat ends
    Then Alice controls 1 "Treasure Token"
    And Bob controls no "Treasure Token"
    And Alice can use equip of "Goldvein Pick"
