Feature: Mudflat Village

  @proves:mudflat-village
  Scenario: Its colored mana pays for no creature's ability
    Given Alice controls "Mudflat Village", "Carrion Ants"
    When Alice taps "Mudflat Village" for {B}
    Then Alice cannot activate "Carrion Ants" because of cost
