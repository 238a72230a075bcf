Feature: A stored setup

  @cr:704.5a
  Scenario: Lightning Bolt ends the game
    Given the setup "midgame.yaml"
    Then Alice has 12 life
    And Bob has 3 life
    When Alice casts "Lightning Bolt"
    And the stack resolves
    Then Bob has 0 life
    And the log matches its golden file
