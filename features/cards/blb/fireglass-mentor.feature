Feature: Fireglass Mentor

  @proves:fireglass-mentor
  Scenario: A third main phase exiles nothing more
    Given Alice controls "Fireglass Mentor", "Seal of Fire", 4 "Mountain"
    And Alice has "Relentless Assault" in hand
    When Alice activates "Seal of Fire" targeting Bob
    And the game advances to Alice's postcombat main phase
    And the stack resolves
    And Alice casts "Relentless Assault"
    And the game advances to Alice's end step
    Then "Fireglass Mentor" triggered 1 time
    And Alice has 2 cards in exile
