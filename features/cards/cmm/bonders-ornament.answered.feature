Feature: Bonder's Ornament

  @answered @model-labelled @proves:bonders-ornament
  Scenario: After Alice activates ability 2 of Bonder's Ornament and Alice taps Bonder's Ornament for {U}, Alice cannot tap Bonder's Ornament for {W}
    Given Alice controls 2 "Bonder's Ornament", 4 "Forest"
    Then Alice can activate ability 2 of "Bonder's Ornament"
    When Alice activates ability 2 of "Bonder's Ornament"
    Then Alice can tap "Bonder's Ornament" for {G}
    When the stack resolves
    Then Alice has 1 cards in hand
    And Bob has 0 cards in hand
    And Alice controls 4 tapped lands
    When Alice taps "Bonder's Ornament" for {U}
    Then Alice has {U} in her mana pool
    And Alice cannot tap "Bonder's Ornament" for {W}

  @answered @model-labelled @proves:bonders-ornament
  Scenario: After Alice activates ability 2 of Bonder's Ornament, Bob has 1 cards in hand
    Given the players are Alice, Bob and Carol
    And Alice controls 2 "Bonder's Ornament", 3 "Forest"
    And Bob controls "Bonder's Ornament"
    And Carol controls "Bonder's Ornament"
    Then Alice can activate ability 2 of "Bonder's Ornament"
    And Alice can tap "Bonder's Ornament" for {W}
    When Alice activates ability 2 of "Bonder's Ornament"
    And the stack resolves
    Then Carol has 1 cards in hand
    And Bob has 1 cards in hand

  @answered @model-labelled @proves:bonders-ornament
  Scenario: After Alice activates ability 2 of Bonder's Ornament, Bob has 0 cards in hand
    Given Alice controls 2 "Bonder's Ornament", 3 "Forest", "Servo Token of Servo Exhibition"
    And Bob controls "Holy Strength"
    And "Holy Strength" is attached to "Servo Token"
    When Alice activates ability 2 of "Bonder's Ornament"
    And the stack resolves
    Then Bob has 0 cards in hand

  @answered @model-labelled @proves:bonders-ornament
  Scenario: After Alice activates ability 2 of Bonder's Ornament, Bob has 0 cards in hand (2)
    Given the players are Alice, Bob and Carol
    And Alice controls 3 "Bonder's Ornament", 2 "Forest"
    And Carol controls "Bonder's Ornament"
    When Alice activates ability 2 of "Bonder's Ornament"
    And the stack resolves
    Then Bob has 0 cards in hand
