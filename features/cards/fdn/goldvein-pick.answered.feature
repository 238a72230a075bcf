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

  @answered @model-labelled @proves:goldvein-pick
  Scenario: After Bob attacks with Hill Giant, Alice controls 1 Treasure Token
    Given it is Bob's precombat main phase
    And Alice controls "Goldvein Pick"
    And Bob controls "Hill Giant"
    And "Goldvein Pick" is attached to "Hill Giant"
    When Bob attacks with "Hill Giant"
    And combat ends
    Then Alice controls 1 "Treasure Token"

  @answered @model-labelled @proves:goldvein-pick
  Scenario: After Alice blocks Zombie Token with Savannah Lions, Alice controls no Treasure Token
    Given it is Bob's precombat main phase
    And Alice controls "Goldvein Pick", "Savannah Lions"
    And Bob controls "Zombie Token of Moan of the Unhallowed", "Grizzly Bears"
    And "Goldvein Pick" is attached to "Zombie Token"
    When Bob attacks with "Zombie Token", "Grizzly Bears"
    And Alice blocks "Zombie Token" with "Savannah Lions"
    And combat ends
    Then Alice controls no "Treasure Token"

  @answered @model-labelled @proves:goldvein-pick
  Scenario: After Alice casts Soul's Fire targeting Grizzly Bears then Bob, Alice controls no Treasure Token
    Given Alice controls "Grizzly Bears", "Goldvein Pick", 3 "Mountain"
    And Alice has "Soul's Fire" in hand
    And "Goldvein Pick" is attached to "Grizzly Bears"
    When Alice casts "Soul's Fire" targeting "Grizzly Bears" then Bob
    And the stack resolves
    Then Alice controls no "Treasure Token"
