Feature: Koma, World-Eater

  @answered @model-labelled @proves:koma-world-eater
  Scenario: After Bob casts Burst of Energy targeting Koma, World-Eater, Bob controls 5 tapped lands
    Given Alice controls "Koma, World-Eater"
    And Bob controls 4 "Island", "Plains"
    And Bob has "Burst of Energy" in hand
    Then "Koma, World-Eater" has trample
    When Bob casts "Burst of Energy" targeting "Koma, World-Eater"
    And the stack resolves
    Then Bob is asked "may"
    When Bob answers "may" with yes
    Then Bob controls 5 tapped lands

  @answered @model-labelled @proves:koma-world-eater
  Scenario: After Alice attacks with Koma, World-Eater, Alice's Koma's Coil is a Serpent
    Given Alice controls "Koma, World-Eater"
    When Alice attacks with "Koma, World-Eater"
    And combat ends
    Then Alice controls 4 "Koma's Coil"
    And Alice's "Koma's Coil" is 3/3
    And Alice's "Koma's Coil" is blue
    And Bob controls no "Koma's Coil"
    And Alice's "Koma's Coil" is a Serpent

  @answered @model-labelled @proves:koma-world-eater
  Scenario: After Alice casts Koma, World-Eater and Bob casts Cancel, Alice controls 1 Koma, World-Eater
    Given Alice controls 5 "Island", 2 "Forest"
    And Alice has "Koma, World-Eater" in hand
    And Bob controls 3 "Island"
    And Bob has "Cancel" in hand
    When Alice casts "Koma, World-Eater"
    And Bob casts "Cancel" targeting "Koma, World-Eater" on the stack
    And the stack resolves
    Then Alice controls 1 "Koma, World-Eater"

  @answered @model-labelled @proves:koma-world-eater
  Scenario: After Alice casts Koma, World-Eater and Alice casts Sivvi's Valor using its alternative cost, Alice controls 8 Koma's Coil
    Given Alice controls 4 "Island", 2 "Forest", "Grizzly Bears", "Plains"
    And Alice has "Koma, World-Eater", "Sivvi's Valor" in hand
    And Bob controls "Giant Spider"
    When Alice casts "Koma, World-Eater"
    And the game advances to Alice's upkeep
    And Alice attacks with "Koma, World-Eater"
    And Bob blocks "Koma, World-Eater" with "Giant Spider"
    And Alice casts "Sivvi's Valor" using its alternative cost targeting "Giant Spider"
    And combat ends
    And Alice answers "combat-damage" with 4 to "Giant Spider", 4 to Bob
    Then Alice controls 8 "Koma's Coil"

  @answered @model-labelled @proves:koma-world-eater
  Scenario: After Alice casts Soul's Fire targeting Koma, World-Eater then Alice, Alice controls no Koma's Coil
    Given Alice controls "Koma, World-Eater", 3 "Mountain"
    And Alice has "Soul's Fire" in hand
    When Alice casts "Soul's Fire" targeting "Koma, World-Eater" then Alice
    And the stack resolves
    Then Alice controls no "Koma's Coil"
