Feature: Temple of Malady

  @answered @model-labelled @proves:temple-of-malady
  Scenario: After Alice plays Temple of Malady and Alice taps Temple of Malady for {G}, Alice has {G} in her mana pool
    Given Alice has "Temple of Malady" in hand
    And Alice has "Ancient Brontodon" on top of her library
    When Alice plays "Temple of Malady"
    Then Alice cannot tap "Temple of Malady" for {B}
    When the stack resolves
    Then Alice is asked "scry"
    And Alice cannot answer "scry" with Alice's "Filler" in library
    When Alice answers "scry" with "Ancient Brontodon"
    And the game advances to Alice's precombat main phase
    Then Alice can tap "Temple of Malady" for {B}
    And Alice can tap "Temple of Malady" for {G}
    And Alice has no "Ancient Brontodon" in hand
    When Alice taps "Temple of Malady" for {G}
    Then Alice has {G} in her mana pool

  @answered @model-labelled @proves:temple-of-malady
  Scenario: After Alice casts Vindicate targeting Temple of Malady, Temple of Malady is tapped
    Given Alice controls "Temple of Malady", 2 "Plains", "Swamp"
    And Alice has "Vindicate" in hand
    When Alice casts "Vindicate" targeting "Temple of Malady"
    Then "Temple of Malady" is tapped
    And Alice has priority

  @answered @model-labelled @proves:temple-of-malady
  Scenario: After Alice plays Temple of Malady, Alice has priority
    Given Alice has "Temple of Malady" in hand
    And Alice has "Grizzly Bears" on top of her library
    When Alice plays "Temple of Malady"
    Then Alice has priority
    When the stack resolves
    And Alice answers "scry" with "Grizzly Bears"
    Then Alice has priority
