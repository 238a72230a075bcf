Feature: Heroic Reinforcements

  @answered @model-labelled @proves:heroic-reinforcements
  Scenario: After Alice casts Heroic Reinforcements, Alice's Soldier Token is 1/1 by Bob's upkeep
    Given Alice controls 3 "Plains", "Mountain"
    And Alice has "Heroic Reinforcements" in hand
    And Bob controls "Hill Giant"
    When Alice casts "Heroic Reinforcements"
    And the stack resolves
    Then Alice's "Soldier Token" is 2/2
    And Alice controls 2 "Soldier Token"
    And Alice's "Soldier Token" is white
    And Bob controls no "Soldier Token"
    And "Plains" does not have haste
    And "Hill Giant" is 3/3
    And Alice's "Soldier Token" has haste
    When the game advances to Bob's upkeep
    Then Alice's "Soldier Token" is 1/1
