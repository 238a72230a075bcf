Feature: Return to Dust

  @proves:return-to-dust
  Scenario: A copy exiles only the first target
    Given Alice controls 4 "Plains", 2 "Island"
    And Alice has "Return to Dust", "Twincast" in hand
    And Bob controls "Sol Ring", "Greed"
    And Alice will answer "may" with no
    When Alice casts "Return to Dust" targeting "Sol Ring" then "Greed"
    And Alice casts "Twincast" targeting "Return to Dust"
    And the top of the stack resolves
    And the top of the stack resolves
    Then Alice has priority
    And Bob has "Sol Ring" in exile
    And Bob controls "Greed"

  @proves:return-to-dust
  Scenario: Taken over in its new controller's main phase, it exiles only the first target
    Given Alice controls "Sol Ring", "Greed", 6 "Island"
    And Alice has "Aethersnatch" in hand
    And Bob controls 4 "Plains"
    And Bob has "Return to Dust" in hand
    And Alice will answer "may" with no
    When Bob casts "Return to Dust" targeting "Sol Ring" then "Greed"
    And Alice casts "Aethersnatch" targeting "Return to Dust"
    And the stack resolves
    Then Alice has priority
    And Alice has "Sol Ring" in exile
    And Alice controls "Greed"
