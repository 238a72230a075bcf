Feature: Heroic Intervention

  @answered @model-labelled @proves:heroic-intervention
  Scenario: After Alice casts Heroic Intervention, Forest does not have hexproof by Bob's precombat main phase
    Given Alice controls 2 "Forest"
    And Alice has "Heroic Intervention" in hand
    And Bob controls "Pearled Unicorn"
    When Alice casts "Heroic Intervention"
    And the stack resolves
    Then "Forest" has hexproof
    And "Pearled Unicorn" does not have hexproof
    And "Forest" has indestructible
    When the game advances to Bob's precombat main phase
    Then "Forest" does not have hexproof
