Feature: Kastral, the Windcrested

  @proves:kastral-the-windcrested
  Scenario: Each player who is hit is worth a choice
    Given the players are Alice, Bob and Carol
    And Alice controls "Kastral, the Windcrested", "Storm Crow"
    When Alice attacks Bob with "Kastral, the Windcrested"
    And Alice attacks Carol with "Storm Crow"
    And combat ends
    And Alice answers "mode" with 3
    Then Alice is asked "mode"
    When Alice answers "mode" with 3
    Then Alice has 2 cards in hand

  @proves:kastral-the-windcrested
  Scenario: An opponent's Bird does nothing
    Given it is Bob's precombat main phase
    And Alice controls "Kastral, the Windcrested"
    And Bob controls "Storm Crow"
    When Bob attacks with "Storm Crow"
    And combat ends
    Then Bob has priority
    And "Kastral, the Windcrested" triggered 0 times

  @proves:kastral-the-windcrested
  Scenario: A Bird may come from its controller's hand
    Given Alice controls "Kastral, the Windcrested"
    And Alice has "Storm Crow", "Birds of Paradise" in hand
    And Bob has "Suntail Hawk" in hand
    When Alice attacks with "Kastral, the Windcrested"
    And combat ends
    And Alice answers "mode" with 1
    Then Alice is asked "may"
    When Alice answers "may" with yes
    Then Alice is asked "choose" with options "Storm Crow", "Birds of Paradise"
    When Alice answers "choose" with "Storm Crow"
    Then "Storm Crow" has 1 finality counter
