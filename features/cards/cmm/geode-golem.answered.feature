Feature: Geode Golem

  @answered @model-labelled @proves:geode-golem
  Scenario: After Alice attacks with Geode Golem, Alice controls 1 Scathe Zombies
    Given it is a Commander game
    And Alice controls "Geode Golem"
    And Alice has "Scathe Zombies" in the command zone
    Then "Geode Golem" has trample
    When Alice attacks with "Geode Golem"
    And combat ends
    Then Alice is asked "may"
    When Alice answers "may" with yes
    Then Alice controls 1 "Scathe Zombies"

  @answered @model-labelled @proves:geode-golem
  Scenario: After Alice attacks with Geode Golem and Alice casts Sivvi's Valor using its alternative cost, Alice is asked may
    Given it is a Commander game
    And Alice controls "Geode Golem", "Hill Giant", 3 "Plains", "Grizzly Bears", "Swamp"
    And Alice has "Sivvi's Valor", "Utter End" in hand
    And Alice has "Hill Giant" in the command zone
    And Bob controls "Giant Spider"
    When Alice attacks with "Geode Golem"
    And Bob blocks "Geode Golem" with "Giant Spider"
    And Alice casts "Utter End" targeting Alice's "Hill Giant"
    And the top of the stack resolves
    And Alice casts "Sivvi's Valor" using its alternative cost targeting "Giant Spider"
    And combat ends
    And Alice answers "combat-damage" with 4 to "Giant Spider", 1 to Bob
    And Alice answers "may" with no
    Then Alice is asked "may"

  @answered @model-labelled @proves:geode-golem
  Scenario: After Alice casts Soul's Fire and Alice casts Boomerang, Alice can cast Geode Golem
    Given Alice controls "Geode Golem", 5 "Mountain", "Plains", 2 "Forest", 2 "Island"
    And Alice has "Soul's Fire", "Boomerang" in hand
    When Alice casts "Soul's Fire" targeting "Geode Golem" then Bob
    And the top of the stack resolves
    And Alice casts "Boomerang" targeting "Geode Golem"
    And the top of the stack resolves
    Then Alice can cast "Geode Golem"
