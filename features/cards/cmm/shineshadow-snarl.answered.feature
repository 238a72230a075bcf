Feature: Shineshadow Snarl

  @answered @model-labelled @proves:shineshadow-snarl
  Scenario: After Alice plays Shineshadow Snarl, Plains was revealed
    Given Alice has "Shineshadow Snarl", "Plains", "Swamp" in hand
    And Bob has "Badlands" in hand
    When the game advances to Alice's precombat main phase
    And Alice plays "Shineshadow Snarl"
    Then Alice is asked "may"
    When Alice answers "may" with yes
    Then Alice is asked "choose"
    And Alice cannot answer "choose" with "Badlands" in hand
    And Alice cannot answer "choose" with Alice's "Filler" in hand
    When Alice answers "choose" with "Plains"
    Then Alice can tap "Shineshadow Snarl" for {W}
    And Alice can tap "Shineshadow Snarl" for {B}
    And "Plains" was revealed

  @answered @model-labelled @proves:shineshadow-snarl
  Scenario: After Alice plays Shineshadow Snarl and Alice taps Shineshadow Snarl for {W}, Shineshadow Snarl is tapped
    Given Alice has "Shineshadow Snarl", "Plains", "Tundra" in hand
    And Bob has "Plains" in hand
    When Alice plays "Shineshadow Snarl"
    And Alice answers "may" with yes
    Then Alice cannot answer "choose" with Bob's "Plains" in hand
    When Alice answers "choose" with "Tundra"
    And Alice taps "Shineshadow Snarl" for {W}
    Then Alice has {W} in her mana pool
    And "Shineshadow Snarl" is tapped

  @answered @model-labelled @proves:shineshadow-snarl
  Scenario: After Alice plays Shineshadow Snarl, Shineshadow Snarl is tapped
    Given Alice has "Shineshadow Snarl" in hand
    When Alice plays "Shineshadow Snarl"
    Then "Shineshadow Snarl" is tapped

  @answered @model-labelled @proves:shineshadow-snarl
  Scenario: After Alice casts Vindicate targeting Shineshadow Snarl, Shineshadow Snarl is tapped
    Given Alice controls "Shineshadow Snarl", 2 "Plains", "Swamp"
    And Alice has "Vindicate" in hand
    When Alice casts "Vindicate" targeting "Shineshadow Snarl"
    Then "Shineshadow Snarl" is tapped
    And Alice has priority

  @answered @model-labelled @proves:shineshadow-snarl
  Scenario: After Alice plays Shineshadow Snarl, Alice has priority
    Given Alice has "Shineshadow Snarl", "Swamp", "Badlands" in hand
    When Alice plays "Shineshadow Snarl"
    And Alice answers "may" with yes
    And Alice answers "choose" with "Badlands"
    Then Alice has priority
