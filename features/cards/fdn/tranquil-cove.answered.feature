Feature: Tranquil Cove

  @answered @model-labelled @proves:tranquil-cove
  Scenario: After Alice plays Tranquil Cove and Alice taps Tranquil Cove for {U}, Alice has {U} in her mana pool
    Given Alice has "Tranquil Cove" in hand
    When Alice plays "Tranquil Cove"
    Then Alice cannot tap "Tranquil Cove" for {W}
    When the game advances to Alice's precombat main phase
    Then Alice has 21 life
    And Alice can tap "Tranquil Cove" for {W}
    And Alice can tap "Tranquil Cove" for {U}
    And Bob has 20 life
    When Alice taps "Tranquil Cove" for {U}
    Then Alice has {U} in her mana pool

  @answered @model-labelled @proves:tranquil-cove
  Scenario: After Alice casts Craw Wurm, Tranquil Cove is tapped
    Given Alice controls "Tranquil Cove", 6 "Forest"
    And Alice has "Craw Wurm" in hand
    When Alice casts "Craw Wurm"
    Then "Tranquil Cove" is tapped
    And Alice has priority

  @answered @model-labelled @proves:tranquil-cove
  Scenario: After Alice plays Tranquil Cove, Alice has priority
    Given Alice has "Tranquil Cove" in hand
    When Alice plays "Tranquil Cove"
    Then Alice has priority
