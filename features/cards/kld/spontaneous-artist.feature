Feature: Spontaneous Artist

  @proves:spontaneous-artist
  Scenario: It brings one energy, which gives a creature haste for the turn
    Given Alice controls 4 "Mountain"
    And Alice has "Spontaneous Artist" in hand
    And Alice has "Forest" in hand
    And Bob controls "Grizzly Bears"
    When Alice casts "Spontaneous Artist"
    And the stack resolves
    And Alice plays "Forest"
    Then the stack is empty
    And Alice has 1 energy
    And Bob has 0 energy
    And Alice cannot activate "Spontaneous Artist" targeting "Forest" because of target
    And Alice can activate "Spontaneous Artist" targeting "Grizzly Bears"
    When Alice activates "Spontaneous Artist" targeting "Spontaneous Artist"
    And the stack resolves
    Then "Spontaneous Artist" has haste
    And Alice has 0 energy
    And "Grizzly Bears" does not have haste
    When the turn ends
    Then "Spontaneous Artist" does not have haste
