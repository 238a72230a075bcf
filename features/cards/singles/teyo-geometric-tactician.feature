Feature: Teyo, Geometric Tactician

  @proves:teyo-geometric-tactician
  Scenario: The neighbor's battle can't be attacked
    Given the players are Alice, Bob and Carol
    And Alice controls "Teyo, Geometric Tactician", "Grizzly Bears"
    And Bob controls "Invasion of Dominaria"
    Then Alice can attack "Invasion of Dominaria" with "Grizzly Bears"
    When Alice activates ability 2 of "Teyo, Geometric Tactician"
    And the stack resolves
    And Alice answers "mode" with 1
    Then Alice can attack Bob with "Grizzly Bears"
    And Alice cannot attack "Invasion of Dominaria" with "Grizzly Bears"
