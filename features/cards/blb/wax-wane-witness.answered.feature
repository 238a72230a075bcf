Feature: Wax-Wane Witness

  @answered @model-labelled @proves:wax-wane-witness
  Scenario: After Bob casts Shock targeting Alice, Wax-Wane Witness is 4/4
    Given Alice controls "Wax-Wane Witness", "Plains", "Mountain"
    And Alice has "Lightning Helix" in hand
    And Bob controls "Mountain"
    And Bob has "Shock" in hand
    Then "Wax-Wane Witness" has flying
    And "Wax-Wane Witness" has vigilance
    When Alice casts "Lightning Helix" targeting Bob
    And the stack resolves
    Then "Wax-Wane Witness" is 3/4
    When Bob casts "Shock" targeting Alice
    And the stack resolves
    Then "Wax-Wane Witness" is 4/4

  @answered @model-labelled @proves:wax-wane-witness
  Scenario: After Bob casts Lava Axe targeting Alice, Wax-Wane Witness is 2/4
    Given Alice controls "Wax-Wane Witness", 2 "Plains"
    And Alice has "Sacred Nectar" in hand
    And Bob controls 5 "Mountain"
    And Bob has "Lava Axe" in hand
    When Alice casts "Sacred Nectar"
    And the game advances to Bob's precombat main phase
    And Bob casts "Lava Axe" targeting Alice
    And the stack resolves
    Then "Wax-Wane Witness" is 2/4

  @answered @model-labelled @proves:wax-wane-witness
  Scenario: After Bob casts Lightning Helix targeting Alice, Wax-Wane Witness is 3/4
    Given Alice controls "Wax-Wane Witness"
    And Bob controls "Plains", "Mountain"
    And Bob has "Lightning Helix" in hand
    When Bob casts "Lightning Helix" targeting Alice
    And the stack resolves
    Then "Wax-Wane Witness" is 3/4
