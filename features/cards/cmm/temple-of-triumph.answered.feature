Feature: Temple of Triumph

  @answered @model-labelled @proves:temple-of-triumph
  Scenario: After Alice plays Temple of Triumph and Alice taps Temple of Triumph for {W}, Alice has {W} in her mana pool
    Given Alice has "Temple of Triumph" in hand
    When Alice plays "Temple of Triumph"
    Then Alice cannot tap "Temple of Triumph" for {R}
    When the stack resolves
    Then Alice is asked "scry"
    And Alice cannot answer "scry" with Alice's "Filler" in library, Alice's "Filler" in library
    When Alice answers "scry" with nothing
    And the game advances to Alice's precombat main phase
    Then Alice can tap "Temple of Triumph" for {R}
    And Alice can tap "Temple of Triumph" for {W}
    When Alice taps "Temple of Triumph" for {W}
    Then Alice has {W} in her mana pool

  @answered @model-labelled @proves:temple-of-triumph
  Scenario: After Alice plays Temple of Triumph, Alice has Filler on top of her library
    Given Alice has "Temple of Triumph" in hand
    And Alice has "Ancient Brontodon" on top of her library
    When Alice plays "Temple of Triumph"
    And the stack resolves
    And Alice answers "scry" with "Ancient Brontodon"
    Then Alice has "Filler" on top of her library

  @answered @model-labelled @proves:temple-of-triumph
  Scenario: After Alice casts Evacuation, Temple of Triumph is tapped
    Given Alice controls "Temple of Triumph", 5 "Island"
    And Alice has "Evacuation" in hand
    When Alice casts "Evacuation"
    Then "Temple of Triumph" is tapped
    And Alice has priority

  @answered @model-labelled @proves:temple-of-triumph
  Scenario: After Alice plays Temple of Triumph, Alice has priority
    Given Alice has "Temple of Triumph" in hand
    When Alice plays "Temple of Triumph"
    Then Alice has priority
    When the stack resolves
    And Alice answers "scry" with nothing
    Then Alice has priority
