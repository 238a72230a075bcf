Feature: Lilypad Village

  @proves:lilypad-village
  Scenario: Its colored mana pays for no creature's ability
    Given Alice controls "Lilypad Village", "Carrion Ants"
    When Alice taps "Lilypad Village" for {U}
    Then Alice cannot activate "Carrion Ants" because of cost
