Feature: Spectral Searchlight

  @proves:spectral-searchlight
  Scenario: The last opponent can be given the mana, and picks its color
    Given the players are Alice, Bob and Carol
    And Alice controls "Spectral Searchlight"
    Then Alice can activate ability 2 of "Spectral Searchlight"
    When Alice activates ability 2 of "Spectral Searchlight"
    Then Alice is asked "choose" with options Bob, Carol
    When Alice answers "choose" with Carol
    Then Carol is asked "color"
    When Carol answers "color" with red
    Then Alice has priority
    And Carol has {R} in their mana pool
    And Alice has no mana in her mana pool
    And Bob has no mana in his mana pool
