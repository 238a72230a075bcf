Feature: Seismic Rupture

  @answered @model-labelled @proves:seismic-rupture
  Scenario: After Alice casts Seismic Rupture, Bob controls 1 Drake Token
    Given Alice controls 3 "Mountain", "Hill Giant"
    And Alice has "Seismic Rupture" in hand
    And Bob controls "Drake Token of Talrand's Invocation"
    When Alice casts "Seismic Rupture"
    And the stack resolves
    Then "Hill Giant" has 2 damage
    And Alice controls 1 "Hill Giant"
    And Bob controls 1 "Drake Token"

  @answered @model-labelled @proves:seismic-rupture
  Scenario: After Alice casts Seismic Rupture, Jace Beleren has 3 loyalty counters
    Given Alice controls 3 "Mountain", "Jace Beleren"
    And Alice has "Seismic Rupture" in hand
    When Alice casts "Seismic Rupture"
    And the stack resolves
    Then "Jace Beleren" has 3 loyalty counters
