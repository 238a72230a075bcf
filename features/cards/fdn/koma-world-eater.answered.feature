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
