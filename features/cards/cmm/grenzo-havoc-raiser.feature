Feature: Grenzo, Havoc Raiser

  @proves:grenzo-havoc-raiser
  Scenario: The card's owner still needs the right colors
    Given Alice controls "Grenzo, Havoc Raiser"
    And Bob controls "Vedalken Orrery", 4 "Forest"
    And Bob has "Misthollow Griffin" on top of his library
    When Alice attacks with "Grenzo, Havoc Raiser"
    And combat ends
    Then Bob has "Misthollow Griffin" in exile
    And Bob cannot cast "Misthollow Griffin" in exile because of cost

  @proves:grenzo-havoc-raiser
  Scenario: The exiled card's abilities still need the right colors
    Given the card:
      """
      CARD Test Wisp
      COST 1
      TYPE Artifact
      ACTIVATED {U}, from: exile, by: player
        gain-life you, 1
      END
      """
    And Alice controls "Grenzo, Havoc Raiser", "Forest"
    And Bob has "Test Wisp" on top of his library
    When Alice attacks with "Grenzo, Havoc Raiser"
    And combat ends
    Then Alice cannot activate Bob's "Test Wisp" in exile because of cost
