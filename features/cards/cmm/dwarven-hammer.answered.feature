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

  @answered @model-labelled @proves:dwarven-hammer
  Scenario: After Alice casts Dwarven Hammer, Alice controls 5 tapped lands
    Given Alice controls 5 "Mountain"
    And Alice has "Dwarven Hammer" in hand
    When Alice casts "Dwarven Hammer"
    And the stack resolves
    Then Alice is asked "may"
    When Alice answers "may" with yes
    Then "Dwarven Hammer" is attached to Alice's "Dwarf Berserker Token"
    And Alice's "Dwarf Berserker Token" is 5/1
    And Alice's "Dwarf Berserker Token" is red
    And Alice controls 5 tapped lands

  @answered @model-labelled @proves:dwarven-hammer
  Scenario: After Alice casts Dwarven Hammer, Alice controls 1 Dwarf Berserker Token
    Given Alice controls 5 "Mountain"
    And Alice has "Dwarven Hammer" in hand
    When Alice casts "Dwarven Hammer"
    And the stack resolves
    And Alice answers "may" with yes
    Then Alice controls 1 "Dwarf Berserker Token"

  @answered @model-labelled @proves:dwarven-hammer
  Scenario: After Alice casts Dwarven Hammer, Alice has priority
    Given Alice controls 5 "Mountain"
    And Alice has "Dwarven Hammer" in hand
    And Bob controls 2 "Mountain"
    When Alice casts "Dwarven Hammer"
    And the stack resolves
    And Alice answers "may" with yes
    Then Alice has priority
