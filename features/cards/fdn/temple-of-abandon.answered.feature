Feature: Temple of Abandon

  @answered @model-labelled @proves:temple-of-abandon
  Scenario: After Alice plays Temple of Abandon and Alice taps Temple of Abandon for {R}, Alice has {R} in her mana pool
    Given Alice has "Temple of Abandon" in hand
    When Alice plays "Temple of Abandon"
    Then Alice cannot tap "Temple of Abandon" for {R}
    When the stack resolves
    Then Alice is asked "scry"
    And Alice cannot answer "scry" with Alice's "Filler" in library, Alice's "Filler" in library
    When Alice answers "scry" with Alice's "Filler"
    And the game advances to Alice's precombat main phase
    Then Alice can tap "Temple of Abandon" for {R}
    And Alice can tap "Temple of Abandon" for {G}
    When Alice taps "Temple of Abandon" for {R}
    Then Alice has {R} in her mana pool

  @answered @model-labelled @proves:temple-of-abandon
  Scenario: After Alice plays Temple of Abandon, Alice has Filler on top of her library
    Given Alice has "Temple of Abandon" in hand
    And Alice has "Grizzly Bears" on top of her library
    When Alice plays "Temple of Abandon"
    And the stack resolves
    And Alice answers "scry" with "Grizzly Bears"
    Then Alice has "Filler" on top of her library

  @answered @model-labelled @proves:temple-of-abandon
  Scenario: After Alice casts Air Elemental, Temple of Abandon is tapped
    Given Alice controls "Temple of Abandon", 5 "Island"
    And Alice has "Air Elemental" in hand
    When Alice casts "Air Elemental"
    Then "Temple of Abandon" is tapped
    And Alice has priority

  @answered @model-labelled @proves:temple-of-abandon
  Scenario: After Alice plays Temple of Abandon, Alice has priority
    Given Alice has "Temple of Abandon" in hand
    And Alice has "Savannah Lions" on top of her library
    When Alice plays "Temple of Abandon"
    Then Alice has priority
    When the stack resolves
    And Alice answers "scry" with "Savannah Lions"
    Then Alice has priority
