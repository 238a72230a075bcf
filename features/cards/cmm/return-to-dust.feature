Feature: Return to Dust

  @proves:return-to-dust
  Scenario: A copy exiles only the first target
    Given the card:
      """
      CARD Test Echo
      COST 0
      TYPE Instant
      SPELL
        target $spell, spell
        copy-spell $spell
      END
      """
    And Alice controls 4 "Plains"
    And Alice has "Return to Dust", "Test Echo" in hand
    And Bob controls "Sol Ring", "Greed"
    When Alice casts "Return to Dust" targeting "Sol Ring" then "Greed"
    And Alice casts "Test Echo" targeting "Return to Dust"
    And the top of the stack resolves
    And the top of the stack resolves
    Then Alice has priority
    And Bob has "Sol Ring" in exile
    And Bob controls "Greed"

  @proves:return-to-dust
  Scenario: Taken over in its new controller's main phase, it exiles only the first target
    Given the card:
      """
      CARD Test Theft
      COST 0
      TYPE Instant
      SPELL
        target $spell, spell
        lasting forever
          affect $spell, controller(you)
      END
      """
    And Alice controls "Sol Ring", "Greed"
    And Alice has "Test Theft" in hand
    And Bob controls 4 "Plains"
    And Bob has "Return to Dust" in hand
    When Bob casts "Return to Dust" targeting "Sol Ring" then "Greed"
    And Alice casts "Test Theft" targeting "Return to Dust"
    And the stack resolves
    Then Alice has priority
    And Alice has "Sol Ring" in exile
    And Alice controls "Greed"
