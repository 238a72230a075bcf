Feature: Temple of Mystery

  @answered @model-labelled @proves:temple-of-mystery
  Scenario: After Alice plays Temple of Mystery and Alice taps Temple of Mystery for {U}, Alice has {U} in her mana pool
    Given Alice has "Temple of Mystery" in hand
    And Alice has "Savannah Lions" on top of her library
    When Alice plays "Temple of Mystery"
    Then Alice cannot tap "Temple of Mystery" for {G}
    When the stack resolves
    Then Alice is asked "scry"
    And Alice cannot answer "scry" with Alice's "Filler" in library
    When Alice answers "scry" with "Savannah Lions"
    And the game advances to Alice's precombat main phase
    Then Alice can tap "Temple of Mystery" for {G}
    And Alice can tap "Temple of Mystery" for {U}
    And Alice has no "Savannah Lions" in hand
    When Alice taps "Temple of Mystery" for {U}
    Then Alice has {U} in her mana pool

  @answered @model-labelled @proves:temple-of-mystery
  Scenario: After Alice casts Boomerang targeting Temple of Mystery, Temple of Mystery is tapped
    Given Alice controls "Temple of Mystery", 2 "Island"
    And Alice has "Boomerang" in hand
    When Alice casts "Boomerang" targeting "Temple of Mystery"
    Then "Temple of Mystery" is tapped
    And Alice has priority

  @answered @model-labelled @proves:temple-of-mystery
  Scenario: After Alice plays Temple of Mystery, Alice has priority
    Given Alice has "Temple of Mystery" in hand
    When Alice plays "Temple of Mystery"
    Then Alice has priority
    When the stack resolves
    And Alice answers "scry" with Alice's "Filler"
    Then Alice has priority
