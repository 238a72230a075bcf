Feature: Rockface Village

  @proves:rockface-village
  Scenario: Its colored mana pays for no creature's ability
    Given Alice controls "Rockface Village", "Carrion Ants"
    When Alice taps "Rockface Village" for {R}
    Then Alice cannot activate "Carrion Ants" because of cost
