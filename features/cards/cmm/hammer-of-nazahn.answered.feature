Feature: Hammer of Nazahn

  @answered @model-labelled @proves:hammer-of-nazahn
  Scenario: Hill Giant has indestructible
    Given Alice controls "Hill Giant", "Hammer of Nazahn"
    And "Hammer of Nazahn" is attached to "Hill Giant"
    Then "Hill Giant" is 5/3
    And "Hill Giant" has indestructible

  @answered @model-labelled @proves:hammer-of-nazahn
  Scenario: Alice cannot use equip of Hammer of Nazahn because of cost
    Given Alice controls "Scathe Zombies", "Hammer of Nazahn", 3 "Forest"
    Then Alice cannot use equip of "Hammer of Nazahn" because of cost

  @answered @model-labelled @proves:hammer-of-nazahn
  Scenario: Alice can use equip of Hammer of Nazahn
    Given Alice controls "Grizzly Bears", "Hammer of Nazahn", 4 "Forest"
    Then Alice can use equip of "Hammer of Nazahn"

  @answered @model-labelled @proves:hammer-of-nazahn
  Scenario: After Alice casts Echo Circlet, Alice is asked may
    Given Alice controls "Air Elemental", "Hammer of Nazahn", 2 "Forest"
    And Alice has "Echo Circlet" in hand
    When Alice casts "Echo Circlet"
    And the stack resolves
    Then Alice is asked "may"

  @answered @model-labelled @proves:hammer-of-nazahn
  Scenario: After Bob casts Echo Circlet, Hammer of Nazahn triggered 0 times
    Given it is Bob's precombat main phase
    And Alice controls "Hammer of Nazahn"
    And Bob controls 2 "Forest"
    And Bob has "Echo Circlet" in hand
    When Bob casts "Echo Circlet"
    And the stack resolves
    Then "Hammer of Nazahn" triggered 0 times

  @answered @model-labelled @proves:hammer-of-nazahn
  Scenario: After Alice casts Hammer of Nazahn, Grizzly Bears is 4/2
    Given Alice controls "Grizzly Bears", 4 "Forest"
    And Alice has "Hammer of Nazahn" in hand
    And Bob controls "Air Elemental"
    When Alice casts "Hammer of Nazahn"
    And the stack resolves
    Then Alice is asked "may"
    When Alice answers "may" with yes
    Then "Grizzly Bears" is 4/2

  @answered @model-labelled @proves:hammer-of-nazahn
  Scenario: After Alice casts Hammer of Nazahn and Alice plays Swamp, Alice can use equip of Hammer of Nazahn
    Given Alice controls 4 "Forest", "Obsianus Golem", 2 "Plains", "Island"
    And Alice has "Hammer of Nazahn", "Swamp" in hand
    When Alice casts "Hammer of Nazahn"
    And the stack resolves
    And Alice answers "may" with yes
    And Alice plays "Swamp"
    Then Alice can use equip of "Hammer of Nazahn"

  @answered @model-labelled @proves:hammer-of-nazahn
  Scenario: After Alice casts Echo Circlet, Alice has priority
    Given Alice controls "Hill Giant", "Hammer of Nazahn", 2 "Forest"
    And Alice has "Echo Circlet" in hand
    When Alice casts "Echo Circlet"
    And the stack resolves
    And Alice answers "may" with yes
    Then Alice has priority
