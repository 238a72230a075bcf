Feature: Staunch Throneguard

  @answered @model-labelled @proves:staunch-throneguard
  Scenario: After Alice casts Staunch Throneguard, Staunch Throneguard has vigilance
    Given Alice controls 5 "Forest"
    And Alice has "Staunch Throneguard" in hand
    When Alice casts "Staunch Throneguard"
    And the stack resolves
    Then Alice is the monarch
    And "Staunch Throneguard" has vigilance
