Feature: Whiskerquill Scribe

  @answered @model-labelled @proves:whiskerquill-scribe
  Scenario: After Alice activates Prodigal Sorcerer targeting Whiskerquill Scribe, Bob has 0 cards in hand
    Given Alice controls "Whiskerquill Scribe", "Prodigal Sorcerer"
    And Alice has "Air Elemental" in hand
    When Alice activates "Prodigal Sorcerer" targeting "Whiskerquill Scribe"
    And the stack resolves
    Then Alice is asked "may"
    When Alice answers "may" with yes
    Then Alice has 1 cards in hand
    And Bob has 0 cards in hand

  @answered @model-labelled @proves:whiskerquill-scribe
  Scenario: After Alice casts Whiskerquill Scribe and Alice casts Giant Growth, Alice has 0 cards in hand
    Given Alice controls 2 "Mountain", "Forest"
    And Alice has "Whiskerquill Scribe", "Giant Growth" in hand
    When Alice casts "Whiskerquill Scribe"
    And the stack resolves
    And Alice casts "Giant Growth" targeting "Whiskerquill Scribe"
    And the stack resolves
    Then Alice has 0 cards in hand

  @answered @model-labelled @proves:whiskerquill-scribe
  Scenario: After Alice casts Whiskerquill Scribe and Alice casts Giant Growth, Alice is asked may
    Given Alice controls 2 "Mountain", "Forest"
    And Alice has "Whiskerquill Scribe", 2 "Giant Growth" in hand
    When Alice casts "Whiskerquill Scribe"
    And the game advances to Bob's end step
    And Alice casts "Giant Growth" targeting "Whiskerquill Scribe"
    And the stack resolves
    Then Alice is asked "may"

  @answered @model-labelled @proves:whiskerquill-scribe
  Scenario: After Bob activates Prodigal Sorcerer targeting Whiskerquill Scribe, Whiskerquill Scribe triggered 0 times
    Given Alice controls "Whiskerquill Scribe"
    And Bob controls "Prodigal Sorcerer"
    When Bob activates "Prodigal Sorcerer" targeting "Whiskerquill Scribe"
    And the stack resolves
    Then "Whiskerquill Scribe" triggered 0 times

  @answered @model-labelled @proves:whiskerquill-scribe
  Scenario: After Alice casts Burst of Energy and Alice casts Giant Growth, Whiskerquill Scribe triggered 1 time
    Given Alice controls "Whiskerquill Scribe", "Plains", "Forest"
    And Alice has "Burst of Energy", "Giant Growth" in hand
    When Alice casts "Burst of Energy" targeting "Whiskerquill Scribe"
    And Alice casts "Giant Growth" targeting "Whiskerquill Scribe"
    Then "Whiskerquill Scribe" triggered 1 time
    And Alice has priority
