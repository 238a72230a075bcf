Feature: Lupinflower Village

  @proves:lupinflower-village
  Scenario: Its colored mana pays for no creature's ability
    Given Alice controls "Lupinflower Village", "Carrion Ants"
    When Alice taps "Lupinflower Village" for {W}
    Then Alice cannot activate "Carrion Ants" because of cost
