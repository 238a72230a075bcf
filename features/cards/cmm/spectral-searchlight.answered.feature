Feature: Spectral Searchlight

  @answered @model-labelled @proves:spectral-searchlight
  Scenario: After Alice taps Spectral Searchlight for {G}, Alice cannot tap Spectral Searchlight for {W}
    Given Alice controls "Spectral Searchlight"
    Then Alice cannot tap "Spectral Searchlight" for {W}{W}
    When Alice taps "Spectral Searchlight" for {G}
    Then Alice has {G} in her mana pool
    And Alice cannot tap "Spectral Searchlight" for {W}

  @answered @model-labelled @proves:spectral-searchlight
  Scenario: After Alice taps Spectral Searchlight for {U}, Alice has priority
    Given the players are Alice, Bob and Carol
    And Alice controls "Spectral Searchlight"
    When Alice taps "Spectral Searchlight" for {U}
    Then Alice has priority
