Feature: Dwarven Hammer

  @answered @model-labelled @proves:dwarven-hammer
  Scenario: Ancient Brontodon has trample
    Given Alice controls "Ancient Brontodon", "Dwarven Hammer"
    And "Dwarven Hammer" is attached to "Ancient Brontodon"
    Then "Ancient Brontodon" is 12/9
    And "Ancient Brontodon" has trample

  @answered @model-labelled @proves:dwarven-hammer
  Scenario: Alice cannot use equip of Dwarven Hammer because of cost
    Given Alice controls "Dwarven Hammer", "Hill Giant", 2 "Mountain"
    Then Alice cannot use equip of "Dwarven Hammer" because of cost

  @answered @model-labelled @proves:dwarven-hammer
  Scenario: Alice can use equip of Dwarven Hammer
    Given Alice controls "Grizzly Bears", "Dwarven Hammer", 3 "Mountain"
    Then Alice can use equip of "Dwarven Hammer"
