Feature: Conversion

  @proves:conversion @cr:305.7
  Scenario: Every Mountain is a Plains and nothing else
    Given Alice controls "Conversion", "Taiga", "Forest"
    And Bob controls "Mountain"
    Then "Mountain" is a Plains
    And "Mountain" is not a Mountain
    And "Taiga" is not a Forest
    And "Forest" is not a Plains
    And "Mountain" is basic
    And Alice cannot tap "Taiga" for {R}
    When Alice taps "Taiga" for {W}
    Then Alice has {W} in her mana pool

  @proves:conversion @ruling
  Scenario: A Mountain just played never makes red mana
    Given Bob controls "Conversion"
    And Alice has "Mountain" in hand
    When Alice plays "Mountain"
    Then Alice cannot tap "Mountain" for {R}
    And Alice can tap "Mountain" for {W}

  @proves:conversion @ruling
  Scenario: A snow Mountain stays snow
    Given Alice controls "Conversion", "Snow-Covered Mountain"
    Then "Snow-Covered Mountain" is a snow Plains

  @proves:conversion
  Scenario: Two white mana keep it through its controller's upkeep
    Given Alice controls "Conversion", 3 "Plains"
    When the turn ends
    Then the stack is empty
    When the game advances to Alice's upkeep
    And the stack resolves
    And Alice answers "may" with yes
    Then Alice controls "Conversion", 2 tapped "Plains", 1 untapped "Plains"

  @proves:conversion
  Scenario: It is sacrificed if its controller declines
    Given Alice controls "Conversion", 2 "Plains", "Castle"
    When the game advances to Alice's upkeep
    And the stack resolves
    And Alice answers "may" with no
    Then Alice has "Conversion" in graveyard
    And Alice controls "Castle", 2 untapped "Plains"

  @proves:conversion
  Scenario: Mana of another color won't keep it
    Given Alice controls "Conversion", "Plains", "Island"
    When the game advances to Alice's upkeep
    And the stack resolves
    Then Alice has "Conversion" in graveyard

  @proves:conversion @cr:613.8a
  Scenario: It waits for Blood Moon, whatever their order
    Given Alice controls "Conversion", "Blood Moon", "Bayou"
    Then "Bayou" is a Plains
    And "Bayou" is not a Mountain
