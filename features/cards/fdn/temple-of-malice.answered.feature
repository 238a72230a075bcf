Feature: Temple of Malice

  @answered @model-labelled @proves:temple-of-malice
  Scenario: After Alice plays Temple of Malice and Alice taps Temple of Malice for {B}, Alice has {B} in her mana pool
    Given Alice has "Temple of Malice" in hand
    And Alice has "Nyxborn Courser" on top of her library
    When Alice plays "Temple of Malice"
    Then Alice cannot tap "Temple of Malice" for {B}
    When the stack resolves
    Then Alice is asked "scry"
    And Alice cannot answer "scry" with Alice's "Filler" in library
    When Alice answers "scry" with "Nyxborn Courser"
    And the game advances to Alice's precombat main phase
    Then Alice can tap "Temple of Malice" for {B}
    And Alice can tap "Temple of Malice" for {R}
    And Alice has no "Nyxborn Courser" in hand
    When Alice taps "Temple of Malice" for {B}
    Then Alice has {B} in her mana pool

  @answered @model-labelled @proves:temple-of-malice
  Scenario: After Alice casts Shock targeting Alice, Temple of Malice is tapped
    Given Alice controls "Temple of Malice", "Mountain"
    And Alice has "Shock" in hand
    When Alice casts "Shock" targeting Alice
    Then "Temple of Malice" is tapped
    And Alice has priority

  @answered @model-labelled @proves:temple-of-malice
  Scenario: After Alice plays Temple of Malice, Alice has priority
    Given Alice has "Temple of Malice" in hand
    When Alice plays "Temple of Malice"
    Then Alice has priority
    When the stack resolves
    And Alice answers "scry" with Alice's "Filler"
    Then Alice has priority
