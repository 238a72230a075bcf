Feature: Perforating Artist

  @proves:perforating-artist
  Scenario: An opponent who may neither sacrifice nor discard is not asked, and loses the life
    Given Bob controls "Tamiyo, Collector of Tales"
    And Bob has "Shock" in hand
    And Alice controls "Perforating Artist"
    When Alice attacks Bob with "Perforating Artist"
    And the turn ends
    Then Bob has 14 life

  @proves:perforating-artist
  Scenario: Each opponent who gives nothing loses life, and no other player does
    Given the players are Alice, Bob, Carol and Dave
    And Alice controls "Perforating Artist"
    And Carol has "Shock" in hand
    And Carol will answer "may" with yes
    When Alice attacks Bob with "Perforating Artist"
    And the turn ends
    Then Alice has 20 life
    And Bob has 14 life
    And Carol has 20 life
    And Dave has 17 life
