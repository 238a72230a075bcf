Feature: Obscuring Haze

  @proves:obscuring-haze
  Scenario: An opponent's artifact still deals damage
    Given Alice controls 3 "Forest"
    And Alice has "Obscuring Haze" in hand
    And Bob controls "Rod of Ruin", 3 "Mountain"
    When Alice casts "Obscuring Haze"
    And the stack resolves
    And Bob activates "Rod of Ruin" targeting Alice
    And the stack resolves
    Then Alice has 19 life
