Feature: Axgard Cavalry

  @answered @model-labelled @proves:axgard-cavalry
  Scenario: After Alice casts Axgard Cavalry and Alice activates Axgard Cavalry, Axgard Cavalry does not have haste by Alice's precombat main phase
    Given Alice controls 2 "Mountain"
    And Alice has "Axgard Cavalry" in hand
    When Alice casts "Axgard Cavalry"
    And the game advances to Alice's precombat main phase
    Then Alice can activate "Axgard Cavalry"
    And Alice cannot activate "Axgard Cavalry" targeting "Mountain"
    When Alice activates "Axgard Cavalry" targeting "Axgard Cavalry"
    And the stack resolves
    Then "Axgard Cavalry" is tapped
    And "Axgard Cavalry" has haste
    When the game advances to Alice's precombat main phase
    Then "Axgard Cavalry" does not have haste
