Feature: Meteoric Mace

  @answered @model-labelled @proves:meteoric-mace
  Scenario: Alice cannot use equip of Meteoric Mace because of cost
    Given Alice controls "Hill Giant", "Meteoric Mace"
    Then "Meteoric Mace" has equip
    And "Meteoric Mace" has cascade
    And Alice cannot use equip of "Meteoric Mace" because of cost

  @answered @model-labelled @proves:meteoric-mace
  Scenario: Air Elemental has trample
    Given Alice controls "Air Elemental", "Meteoric Mace"
    And "Meteoric Mace" is attached to "Air Elemental"
    Then "Air Elemental" is 8/4
    And "Air Elemental" has trample

  @answered @model-labelled @proves:meteoric-mace
  Scenario: Alice cannot use equip of Meteoric Mace because of cost (2)
    Given Alice controls "Ancient Brontodon", "Meteoric Mace", 3 "Mountain"
    Then Alice cannot use equip of "Meteoric Mace" because of cost

  @answered @model-labelled @proves:meteoric-mace
  Scenario: Alice can use equip of Meteoric Mace
    Given Alice controls "Grizzly Bears", "Meteoric Mace", 4 "Mountain"
    Then Alice can use equip of "Meteoric Mace"
