@proves:winter-orb
Feature: Winter Orb

  Scenario: Each player untaps one land, and all else
    Given Alice controls "Winter Orb", 2 tapped "Plains"
    And Bob controls tapped "Forest", tapped "Island", tapped "Grizzly Bears", tapped "Sol Ring"
    When the turn ends
    And Bob answers "choose" with "Island"
    Then "Island" is untapped
    And "Forest" is tapped
    And "Grizzly Bears" is untapped
    And "Sol Ring" is untapped
    When the turn ends
    Then Alice controls 1 tapped "Plains"

  @ruling
  Scenario: If it is tapped as the untap step begins, all lands untap with it
    Given it is Bob's end
    And Alice controls tapped "Winter Orb", 3 tapped "Plains"
    And Bob controls "Forest"
    When the turn ends
    Then Alice controls 3 untapped "Plains"
    And "Winter Orb" is untapped

  @ruling
  Scenario: Its controller has no way to tap it at will
    Given Alice controls "Winter Orb"
    Then Alice cannot activate "Winter Orb" because of restriction

  Scenario: With Smoke, an animated land uses up both limits
    Given Alice controls "Winter Orb", "Smoke", "Living Lands"
    And Bob controls tapped "Forest", tapped "Island", tapped "Grizzly Bears"
    When the turn ends
    Then Bob cannot answer "choose" with "Forest", "Grizzly Bears"
    And Bob can answer "choose" with "Island", "Grizzly Bears"
    When Bob answers "choose" with "Forest"
    Then "Grizzly Bears" is tapped
    And "Island" is tapped
