Feature: Path of Ancestry

  @answered @model-labelled @proves:path-of-ancestry
  Scenario: After Alice plays Path of Ancestry and Alice taps Path of Ancestry for {W}, Alice has {W} in her mana pool
    Given it is a Commander game
    And Alice has "Path of Ancestry" in hand
    And Alice has "Isamaru, Hound of Konda" in the command zone
    When Alice plays "Path of Ancestry"
    Then Alice cannot tap "Path of Ancestry" for {W}
    When the game advances to Alice's precombat main phase
    Then Alice can tap "Path of Ancestry" for {W}
    And Alice cannot tap "Path of Ancestry" for {U}
    When Alice taps "Path of Ancestry" for {W}
    Then Bob has no mana in his mana pool
    And Alice has {W} in her mana pool

  @answered @model-labelled @proves:path-of-ancestry
  Scenario: After Alice casts Jasmine Boreal in the command zone, Alice has Filler on top of her library
    Given it is a Commander game
    And Alice controls "Path of Ancestry", 4 "Forest"
    And Alice has "Ancient Brontodon", "Merfolk of the Pearl Trident" on top of her library
    And Alice has "Jasmine Boreal" in the command zone
    When the game advances to Alice's precombat main phase
    And Alice casts "Jasmine Boreal" in the command zone
    And the stack resolves
    Then Alice is asked "scry"
    And Alice cannot answer "scry" with Alice's "Filler" in library
    When Alice answers "scry" with "Merfolk of the Pearl Trident"
    Then Alice has "Filler" on top of her library

  @answered @model-labelled @proves:path-of-ancestry
  Scenario: After Alice casts Walking Corpse, Path of Ancestry triggered 0 times
    Given it is a Commander game
    And Alice controls "Path of Ancestry", "Swamp", "Isamaru, Hound of Konda"
    And Alice has "Walking Corpse" in hand
    And "Isamaru, Hound of Konda" is Alice's commander
    When Alice casts "Walking Corpse"
    Then "Path of Ancestry" triggered 0 times
    And Alice has priority

  @answered @model-labelled @proves:path-of-ancestry
  Scenario: After Alice plays Path of Ancestry and Alice casts Isamaru, Hound of Konda in the command zone, Alice has priority
    Given it is a Commander game
    And Alice has "Path of Ancestry" in hand
    And Alice has "Walking Corpse", "Grizzly Bears" on top of her library
    And Alice has "Isamaru, Hound of Konda" in the command zone
    When Alice plays "Path of Ancestry"
    And the game advances to Alice's precombat main phase
    And Alice casts "Isamaru, Hound of Konda" in the command zone
    And the stack resolves
    And Alice answers "scry" with "Grizzly Bears"
    Then Alice has priority

  @answered @model-labelled @proves:path-of-ancestry
  Scenario: After Alice casts Firdoch Core, Path of Ancestry triggered 0 times
    Given it is a Commander game
    And Alice controls "Path of Ancestry", 2 "Forest", "Isamaru, Hound of Konda"
    And Alice has "Firdoch Core" in hand
    And "Isamaru, Hound of Konda" is Alice's commander
    When Alice casts "Firdoch Core"
    Then "Path of Ancestry" triggered 0 times
    And Alice has priority
