Feature: Fireglass Mentor

  @proves:fireglass-mentor
  Scenario: A third main phase exiles nothing more
    Given the card:
      """
      CARD Encore Phase
      COST 0
      TYPE Sorcery
      SPELL
        extra-steps [combat, main]
      END
      """
    And Alice controls "Fireglass Mentor", "Seal of Fire"
    And Alice has "Encore Phase" in hand
    When Alice activates "Seal of Fire" targeting Bob
    And the game advances to Alice's postcombat main phase
    And the stack resolves
    And Alice casts "Encore Phase"
    And the game advances to Alice's end step
    Then "Fireglass Mentor" triggered 1 time
    And Alice has 2 cards in exile
