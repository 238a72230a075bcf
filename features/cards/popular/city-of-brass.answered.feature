Feature: City of Brass

  @answered @model-labelled @proves:city-of-brass
  Scenario: After Alice casts Pressure Point targeting Craw Wurm, Bob has 20 life
    Given Alice controls "City of Brass", 2 "Plains", "Craw Wurm"
    And Alice has "Pressure Point" in hand
    Then Alice can tap "City of Brass" for {W}
    When Alice casts "Pressure Point" targeting "Craw Wurm"
    And the stack resolves
    Then Alice has 19 life
    And Bob has 20 life

  @answered @model-labelled @proves:city-of-brass
  Scenario: After Alice taps City of Brass for {U}, Alice has {U} in her mana pool
    Given Alice controls "City of Brass"
    When Alice taps "City of Brass" for {U}
    Then Alice has {U} in her mana pool
    And Alice has priority
