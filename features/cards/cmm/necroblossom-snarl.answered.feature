Feature: Necroblossom Snarl

  @answered @model-labelled @proves:necroblossom-snarl
  Scenario: After Alice plays Necroblossom Snarl, Alice's Taiga was revealed
    Given Alice has "Necroblossom Snarl", "Swamp", "Taiga" in hand
    And Bob has "Taiga" in hand
    When Alice plays "Necroblossom Snarl"
    Then Alice is asked "may"
    When Alice answers "may" with yes
    Then Alice is asked "choose"
    And Alice cannot answer "choose" with Bob's "Taiga" in hand
    When Alice answers "choose" with Alice's "Taiga"
    Then Alice can tap "Necroblossom Snarl" for {B}
    And Alice can tap "Necroblossom Snarl" for {G}
    And Alice's "Taiga" was revealed

  @answered @model-labelled @proves:necroblossom-snarl
  Scenario: After Alice plays Necroblossom Snarl and Alice taps Necroblossom Snarl for {G}, Alice has {G} in her mana pool
    Given Alice has "Necroblossom Snarl" in hand
    When Alice plays "Necroblossom Snarl"
    Then Alice cannot tap "Necroblossom Snarl" for {B}
    When the game advances to Alice's precombat main phase
    And Alice taps "Necroblossom Snarl" for {G}
    Then Alice has {G} in her mana pool

  @answered @model-labelled @proves:necroblossom-snarl
  Scenario: After Alice plays Necroblossom Snarl, Alice cannot answer choose with Bob's Swamp in hand
    Given Alice has "Necroblossom Snarl", "Swamp", "Tundra", "Forest" in hand
    And Bob has "Swamp" in hand
    When Alice plays "Necroblossom Snarl"
    And Alice answers "may" with yes
    Then Alice cannot answer "choose" with "Tundra" in hand
    And Alice cannot answer "choose" with Bob's "Swamp" in hand

  @answered @model-labelled @proves:necroblossom-snarl
  Scenario: After Alice casts Vindicate targeting Necroblossom Snarl, Necroblossom Snarl is tapped
    Given Alice controls "Necroblossom Snarl", "Mountain", "Plains", "Swamp"
    And Alice has "Vindicate" in hand
    When Alice casts "Vindicate" targeting "Necroblossom Snarl"
    Then "Necroblossom Snarl" is tapped
    And Alice has priority

  @answered @model-labelled @proves:necroblossom-snarl
  Scenario: After Alice plays Necroblossom Snarl, Alice has priority
    Given Alice has "Necroblossom Snarl", "Taiga", "Swamp" in hand
    When Alice plays "Necroblossom Snarl"
    And Alice answers "may" with yes
    And Alice answers "choose" with "Taiga"
    Then Alice has priority
