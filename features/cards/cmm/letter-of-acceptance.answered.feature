Feature: Letter of Acceptance

  @answered @model-labelled @proves:letter-of-acceptance
  Scenario: After Alice activates ability 2 of Letter of Acceptance, Bob has 0 cards in hand
    Given Alice controls "Letter of Acceptance", 2 "Forest"
    Then Alice can activate ability 2 of "Letter of Acceptance"
    And Alice can tap "Letter of Acceptance" for {W}
    When Alice activates ability 2 of "Letter of Acceptance"
    Then Alice has 1 "Letter of Acceptance" in graveyard
    When the stack resolves
    Then Alice has 1 cards in hand
    And Alice controls 2 tapped lands
    And Bob has 0 cards in hand

  @answered @model-labelled @proves:letter-of-acceptance
  Scenario: After Alice taps Letter of Acceptance for {G}, Alice has {G} in her mana pool
    Given Alice controls "Letter of Acceptance", "Forest"
    Then Alice cannot activate ability 2 of "Letter of Acceptance" because of cost
    When Alice taps "Letter of Acceptance" for {G}
    Then Alice has {G} in her mana pool

  @answered @model-labelled @proves:letter-of-acceptance
  Scenario: After Alice taps Letter of Acceptance for {U}, Alice has priority
    Given Alice controls "Letter of Acceptance"
    When Alice taps "Letter of Acceptance" for {U}
    Then Alice has priority
