Feature: Plague Rats

  @proves:plague-rats
  Scenario: Each counts all the Plague Rats on the battlefield
    Given Alice controls "Plague Rats" as "rat", "Gray Ogre", 3 "Swamp"
    And Alice has "Plague Rats" in hand
    And Alice has "Plague Rats" in graveyard
    And Bob controls "Plague Rats"
    Then "rat" is 2/2
    When Alice casts "Plague Rats"
    And the stack resolves
    Then "rat" is 3/3
    And Bob's "Plague Rats" is 3/3

  @proves:plague-rats
  Scenario: Alone, it counts itself
    Given Alice has "Plague Rats" in hand
    And Alice controls 3 "Swamp"
    When Alice casts "Plague Rats"
    And the stack resolves
    Then "Plague Rats" is 1/1

  @proves:plague-rats
  Scenario: Rats that are no longer a creature aren't counted
    Given Alice controls "Plague Rats", "Plains"
    And Bob controls "Plague Rats"
    And Alice has "Swift Reconfiguration" in hand
    When Alice casts "Swift Reconfiguration" targeting Bob's "Plague Rats"
    And the stack resolves
    Then Alice's "Plague Rats" is 1/1
