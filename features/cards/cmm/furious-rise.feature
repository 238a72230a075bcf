Feature: Furious Rise

  @proves:furious-rise
  Scenario: With nothing more to exile, the last card stays playable
    Given Alice controls "Furious Rise", "Craw Wurm", "Mountain"
    And Alice's library is "Shock", "Forest"
    When the game advances to Alice's end step
    And the stack resolves
    And the game advances to Alice's end step
    And the stack resolves
    Then Alice can cast "Shock" in exile
