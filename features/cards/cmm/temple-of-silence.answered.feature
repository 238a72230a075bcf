Feature: Temple of Silence

  @answered @model-labelled @proves:temple-of-silence
  Scenario: After Alice plays Temple of Silence and Alice taps Temple of Silence for {W}, Alice has {W} in her mana pool
    Given Alice has "Temple of Silence" in hand
    When Alice plays "Temple of Silence"
    Then Alice cannot tap "Temple of Silence" for {W}
    When the stack resolves
    Then Alice is asked "scry"
    And Alice cannot answer "scry" with Alice's "Filler" in library, Alice's "Filler" in library
    When Alice answers "scry" with Alice's "Filler"
    And the game advances to Alice's precombat main phase
    Then Alice can tap "Temple of Silence" for {W}
    And Alice can tap "Temple of Silence" for {B}
    When Alice taps "Temple of Silence" for {W}
    Then Alice has {W} in her mana pool

  @answered @model-labelled @proves:temple-of-silence
  Scenario: After Alice plays Temple of Silence, Alice has Filler on top of her library
    Given Alice has "Temple of Silence" in hand
    And Alice has "Craw Wurm" on top of her library
    When Alice plays "Temple of Silence"
    And the stack resolves
    And Alice answers "scry" with "Craw Wurm"
    Then Alice has "Filler" on top of her library

  @answered @model-labelled @proves:temple-of-silence
  Scenario: After Alice plays Temple of Silence, Alice has priority
    Given Alice has "Temple of Silence" in hand
    And Alice has "Air Elemental" on top of her library
    When Alice plays "Temple of Silence"
    Then Alice has priority
    When the stack resolves
    And Alice answers "scry" with "Air Elemental"
    Then Alice has priority

  @answered @model-labelled @proves:temple-of-silence
  Scenario: After Alice casts Utter End targeting Savannah Lions, Temple of Silence is tapped
    Given Alice controls "Temple of Silence", "Savannah Lions", "Island", 2 "Plains", "Swamp"
    And Alice has "Utter End" in hand
    When Alice casts "Utter End" targeting "Savannah Lions"
    Then "Temple of Silence" is tapped
    And Alice has priority
