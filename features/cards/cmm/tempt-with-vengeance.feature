Feature: Tempt with Vengeance

  @proves:tempt-with-vengeance
  Scenario: The tokens for an accepted offer are red 1/1s like the first
    Given Alice controls 3 "Mountain"
    And Alice has "Tempt with Vengeance", "Tremor" in hand
    When Alice casts "Tempt with Vengeance" with X=1
    And the stack resolves
    And Bob answers "may" with yes
    Then Alice controls 2 red creatures
    And Bob controls 1 red creature
    When Alice attacks with "Elemental Token", "Elemental Token"
    And combat ends
    Then Bob has 18 life
    When Alice casts "Tremor"
    And the stack resolves
    Then Alice controls no creatures
