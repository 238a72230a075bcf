Feature: Rottenmouth Viper

  @proves:rottenmouth-viper
  Scenario: An opponent who may neither sacrifice nor discard is not asked, and loses the life
    Given Bob controls "Tamiyo, Collector of Tales"
    And Bob has "Shock" in hand
    And Alice controls "Rottenmouth Viper"
    When Alice attacks Bob with "Rottenmouth Viper"
    And combat ends
    Then Bob has 10 life

  @proves:rottenmouth-viper
  Scenario: Each opponent who gives nothing loses life, and no other player does
    Given the players are Alice, Bob, Carol and Dave
    And Alice controls "Rottenmouth Viper"
    And Carol has "Shock" in hand
    And Carol will answer "may" with yes
    When Alice attacks Bob with "Rottenmouth Viper"
    And combat ends
    Then Alice has 20 life
    And Bob has 10 life
    And Carol has 20 life
    And Dave has 16 life
