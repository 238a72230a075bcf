Feature: Scales of Shale

  @answered @model-labelled @proves:scales-of-shale
  Scenario: After Alice casts Scales of Shale targeting Bob's Canal Monitor, Bob's Canal Monitor is 5/3 by Bob's precombat main phase
    Given Alice controls 2 "Swamp", "Canal Monitor"
    And Alice has "Scales of Shale" in hand
    And Bob controls "Canal Monitor"
    Then Alice can cast "Scales of Shale"
    And Alice cannot cast "Scales of Shale" targeting "Swamp"
    When Alice casts "Scales of Shale" targeting Bob's "Canal Monitor"
    And the stack resolves
    Then Bob's "Canal Monitor" is 7/3
    And Bob's "Canal Monitor" has indestructible
    And Bob's "Canal Monitor" has lifelink
    And Alice controls 2 tapped lands
    When the game advances to Bob's precombat main phase
    Then Bob's "Canal Monitor" is 5/3
