Feature: Snakeskin Veil

  @answered @model-labelled @proves:snakeskin-veil
  Scenario: After Alice casts Snakeskin Veil targeting Savannah Lions, Savannah Lions does not have hexproof by Bob's precombat main phase
    Given Alice controls "Forest", "Merfolk of the Pearl Trident", "Savannah Lions"
    And Alice has "Snakeskin Veil" in hand
    And Bob controls "Hill Giant"
    Then Alice cannot cast "Snakeskin Veil" targeting "Forest"
    And Alice cannot cast "Snakeskin Veil" targeting "Hill Giant"
    And Alice can cast "Snakeskin Veil" targeting "Savannah Lions"
    When Alice casts "Snakeskin Veil" targeting "Savannah Lions"
    And the stack resolves
    Then "Savannah Lions" is 3/2
    And "Merfolk of the Pearl Trident" is 1/1
    And "Savannah Lions" has hexproof
    And "Merfolk of the Pearl Trident" does not have hexproof
    When the game advances to Bob's precombat main phase
    Then "Savannah Lions" does not have hexproof
