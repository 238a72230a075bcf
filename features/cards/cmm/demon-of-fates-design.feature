Feature: Demon of Fate's Design

  @proves:demon-of-fates-design
  Scenario: Life doesn't pay in another player's turn
    Given it is Bob's upkeep
    And Alice controls "Demon of Fate's Design"
    And Alice has "Omen of the Sea" in hand
    Then Alice cannot cast "Omen of the Sea" because of cost

  @proves:demon-of-fates-design
  Scenario: Life doesn't pay for an opponent's spell
    Given Alice controls "Demon of Fate's Design"
    And Bob has "Omen of the Sea" in hand
    Then Bob cannot cast "Omen of the Sea" because of cost
