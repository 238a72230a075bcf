Feature: Frostboil Snarl

  @answered @model-labelled @proves:frostboil-snarl
  Scenario: After Alice plays Frostboil Snarl and Alice taps Frostboil Snarl for {R}, Frostboil Snarl is tapped
    Given Alice has "Frostboil Snarl", "Mountain", "Island" in hand
    And Bob has "Mountain" in hand
    When Alice plays "Frostboil Snarl"
    Then Alice is asked "may"
    When Alice answers "may" with yes
    Then Alice is asked "choose"
    And Alice cannot answer "choose" with Bob's "Mountain" in hand
    When Alice answers "choose" with Alice's "Mountain"
    Then Alice can tap "Frostboil Snarl" for {U}
    And Alice can tap "Frostboil Snarl" for {R}
    And Alice's "Mountain" was revealed
    When Alice taps "Frostboil Snarl" for {R}
    Then Alice has {R} in her mana pool
    And "Frostboil Snarl" is tapped

  @answered @model-labelled @proves:frostboil-snarl
  Scenario: After Alice plays Frostboil Snarl, Frostboil Snarl is tapped
    Given Alice has "Frostboil Snarl" in hand
    When Alice plays "Frostboil Snarl"
    Then "Frostboil Snarl" is tapped

  @answered @model-labelled @proves:frostboil-snarl
  Scenario: After Alice plays Frostboil Snarl, Alice cannot answer choose with Bob's Island in hand
    Given Alice has "Frostboil Snarl", "Mountain", "Island" in hand
    And Bob has "Island" in hand
    When the game advances to Alice's precombat main phase
    And Alice plays "Frostboil Snarl"
    And Alice answers "may" with yes
    Then Alice cannot answer "choose" with Alice's "Filler" in hand
    And Alice cannot answer "choose" with Bob's "Island" in hand

  @answered @model-labelled @proves:frostboil-snarl
  Scenario: After Alice casts Shock targeting Alice, Frostboil Snarl is tapped
    Given Alice controls "Frostboil Snarl", "Mountain"
    And Alice has "Shock" in hand
    When Alice casts "Shock" targeting Alice
    Then "Frostboil Snarl" is tapped
    And Alice has priority

  @answered @model-labelled @proves:frostboil-snarl
  Scenario: After Alice plays Frostboil Snarl, Alice has priority
    Given Alice has "Frostboil Snarl", "Tundra", "Island" in hand
    When Alice plays "Frostboil Snarl"
    And Alice answers "may" with yes
    And Alice answers "choose" with "Tundra"
    Then Alice has priority
