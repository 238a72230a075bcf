Feature: Idol of Oblivion

  @answered @model-labelled @proves:idol-of-oblivion
  Scenario: After Alice activates ability 2 of Idol of Oblivion, Bob controls no Eldrazi Token
    Given Alice controls "Idol of Oblivion", 8 "Forest"
    Then Alice can activate ability 2 of "Idol of Oblivion"
    And Alice cannot activate ability 1 of "Idol of Oblivion"
    When Alice activates ability 2 of "Idol of Oblivion"
    Then Alice has 1 "Idol of Oblivion" in graveyard
    When the stack resolves
    Then Alice controls 1 "Eldrazi Token"
    And Alice's "Eldrazi Token" is 10/10
    And Alice controls 8 tapped lands
    And Bob controls no "Eldrazi Token"

  @answered @model-labelled @proves:idol-of-oblivion
  Scenario: After Alice activates ability 1 of Idol of Oblivion, Bob has 0 cards in hand
    Given Alice controls "Idol of Oblivion", "Plains"
    And Alice has "Thraben Inspector" in hand
    When Alice casts "Thraben Inspector"
    And the stack resolves
    Then Alice can activate ability 1 of "Idol of Oblivion"
    When Alice activates ability 1 of "Idol of Oblivion"
    And the stack resolves
    Then Alice has 1 cards in hand
    And "Idol of Oblivion" is tapped
    And Bob has 0 cards in hand

  @answered @model-labelled @proves:idol-of-oblivion
  Scenario: Alice cannot activate ability 2 of Idol of Oblivion
    Given Alice controls tapped "Idol of Oblivion", 8 "Forest"
    Then Alice cannot activate ability 2 of "Idol of Oblivion"

  @answered @model-labelled @proves:idol-of-oblivion
  Scenario: After Bob casts Raise the Alarm, Alice cannot activate ability 1 of Idol of Oblivion
    Given Alice controls "Idol of Oblivion"
    And Bob controls 2 "Plains"
    And Bob has "Raise the Alarm" in hand
    When Bob casts "Raise the Alarm"
    And the stack resolves
    Then Alice cannot activate ability 1 of "Idol of Oblivion"
