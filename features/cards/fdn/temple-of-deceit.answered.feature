Feature: Temple of Deceit

  @answered @model-labelled @proves:temple-of-deceit
  Scenario: After Alice plays Temple of Deceit and Alice taps Temple of Deceit for {B}, Alice has {B} in her mana pool
    Given Alice has "Temple of Deceit" in hand
    And Alice has "Craw Wurm" on top of her library
    When Alice plays "Temple of Deceit"
    Then Alice cannot tap "Temple of Deceit" for {U}
    When the stack resolves
    Then Alice is asked "scry"
    And Alice cannot answer "scry" with Alice's "Filler" in library
    When Alice answers "scry" with "Craw Wurm"
    And the game advances to Alice's precombat main phase
    Then Alice can tap "Temple of Deceit" for {U}
    And Alice can tap "Temple of Deceit" for {B}
    And Alice has no "Craw Wurm" in hand
    When Alice taps "Temple of Deceit" for {B}
    Then Alice has {B} in her mana pool

  @answered @model-labelled @proves:temple-of-deceit
  Scenario: After Alice casts Hill Giant, Temple of Deceit is tapped
    Given Alice controls "Temple of Deceit", 4 "Mountain"
    And Alice has "Hill Giant" in hand
    When Alice casts "Hill Giant"
    Then "Temple of Deceit" is tapped
    And Alice has priority

  @answered @model-labelled @proves:temple-of-deceit
  Scenario: After Alice plays Temple of Deceit, Alice has priority
    Given Alice has "Temple of Deceit" in hand
    When Alice plays "Temple of Deceit"
    Then Alice has priority
    When the stack resolves
    And Alice answers "scry" with nothing
    Then Alice has priority
