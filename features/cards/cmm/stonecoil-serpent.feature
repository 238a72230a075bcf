Feature: Stonecoil Serpent

  @proves:stonecoil-serpent
  Scenario: A multicolored spell can't target it
    Given Alice controls "Stonecoil Serpent"
    And "Stonecoil Serpent" has 2 +1/+1 counters
    And Bob controls "Mountain", "Plains"
    And Bob has "Lightning Helix" in hand
    Then Bob cannot cast "Lightning Helix" targeting "Stonecoil Serpent" because of target
