Feature: Furycalm Snarl

  @answered @model-labelled @proves:furycalm-snarl
  Scenario: After Alice plays Furycalm Snarl, Taiga was revealed
    Given Alice has "Furycalm Snarl", "Mountain", "Taiga", "Plains" in hand
    And Bob has "Plains" in hand
    When Alice plays "Furycalm Snarl"
    Then Alice is asked "may"
    When Alice answers "may" with yes
    Then Alice is asked "choose"
    And Alice can answer "choose" with Alice's "Plains" in hand
    And Alice cannot answer "choose" with Bob's "Plains" in hand
    And Alice can answer "choose" with "Mountain" in hand
    When Alice answers "choose" with "Taiga"
    Then Alice can tap "Furycalm Snarl" for {R}
    And Alice can tap "Furycalm Snarl" for {W}
    And "Taiga" was revealed

  @answered @model-labelled @proves:furycalm-snarl
  Scenario: After Alice taps Furycalm Snarl for {W}, Furycalm Snarl is tapped
    Given Alice controls "Furycalm Snarl"
    When Alice taps "Furycalm Snarl" for {W}
    Then Alice has {W} in her mana pool
    And "Furycalm Snarl" is tapped

  @answered @model-labelled @proves:furycalm-snarl
  Scenario: After Alice plays Furycalm Snarl, Furycalm Snarl is tapped
    Given Alice has "Furycalm Snarl" in hand
    When Alice plays "Furycalm Snarl"
    Then "Furycalm Snarl" is tapped

  @answered @model-labelled @proves:furycalm-snarl
  Scenario: After Alice plays Furycalm Snarl, Alice cannot answer choose with Bonesplitter in hand
    Given Alice has "Furycalm Snarl", "Tundra", "Bonesplitter", "Mountain" in hand
    When Alice plays "Furycalm Snarl"
    And Alice answers "may" with yes
    Then Alice cannot answer "choose" with "Bonesplitter" in hand

  @answered @model-labelled @proves:furycalm-snarl
  Scenario: After Alice plays Furycalm Snarl, Alice cannot answer choose with Taiga in hand
    Given Alice has "Furycalm Snarl", "Plains", "Mountain" in hand
    And Bob has "Taiga" in hand
    When Alice plays "Furycalm Snarl"
    And Alice answers "may" with yes
    Then Alice cannot answer "choose" with "Taiga" in hand

  @answered @model-labelled @proves:furycalm-snarl
  Scenario: After Alice casts Shock targeting Bob, Furycalm Snarl is tapped
    Given Alice controls "Furycalm Snarl", "Mountain"
    And Alice has "Shock" in hand
    When Alice casts "Shock" targeting Bob
    Then "Furycalm Snarl" is tapped
    And Alice has priority

  @answered @model-labelled @proves:furycalm-snarl
  Scenario: After Alice plays Furycalm Snarl, Alice has priority
    Given Alice has "Furycalm Snarl", "Plains", "Tundra" in hand
    When Alice plays "Furycalm Snarl"
    And Alice answers "may" with yes
    And Alice answers "choose" with "Tundra"
    Then Alice has priority
