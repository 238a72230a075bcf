Feature: Temple of Plenty

  @answered @model-labelled @proves:temple-of-plenty
  Scenario: After Alice plays Temple of Plenty and Alice taps Temple of Plenty for {G}, Alice has {G} in her mana pool
    Given Alice has "Temple of Plenty" in hand
    When Alice plays "Temple of Plenty"
    Then Alice cannot tap "Temple of Plenty" for {G}
    When the stack resolves
    Then Alice is asked "scry"
    And Alice cannot answer "scry" with Alice's "Filler" in library, Alice's "Filler" in library
    When Alice answers "scry" with Alice's "Filler"
    And the game advances to Alice's precombat main phase
    Then Alice can tap "Temple of Plenty" for {G}
    And Alice can tap "Temple of Plenty" for {W}
    When Alice taps "Temple of Plenty" for {G}
    Then Alice has {G} in her mana pool

  @answered @model-labelled @proves:temple-of-plenty
  Scenario: After Alice plays Temple of Plenty, Alice has Filler on top of her library
    Given Alice has "Temple of Plenty" in hand
    And Alice has "Grizzly Bears" on top of her library
    When Alice plays "Temple of Plenty"
    And the stack resolves
    And Alice answers "scry" with "Grizzly Bears"
    Then Alice has "Filler" on top of her library

  @answered @model-labelled @proves:temple-of-plenty
  Scenario: After Alice plays Temple of Plenty, Alice has priority
    Given Alice has "Temple of Plenty" in hand
    When Alice plays "Temple of Plenty"
    Then Alice has priority
    When the stack resolves
    And Alice answers "scry" with Alice's "Filler"
    Then Alice has priority

  @answered @model-labelled @proves:temple-of-plenty
  Scenario: After Alice casts Giant Growth targeting Savannah Lions, Temple of Plenty is tapped
    Given Alice controls "Temple of Plenty", "Forest"
    And Alice has "Giant Growth" in hand
    And Bob controls "Savannah Lions"
    When Alice casts "Giant Growth" targeting "Savannah Lions"
    Then "Temple of Plenty" is tapped
    And Alice has priority
