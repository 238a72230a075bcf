Feature: Fortified Village

  @answered @model-labelled @proves:fortified-village
  Scenario: After Alice plays Fortified Village and Alice taps Fortified Village for {W}, Fortified Village is tapped
    Given Alice has "Fortified Village", "Forest", "Tundra" in hand
    And Bob has "Plains" in hand
    When Alice plays "Fortified Village"
    Then Alice is asked "may"
    When Alice answers "may" with yes
    Then Alice is asked "choose"
    And Alice cannot answer "choose" with "Plains" in hand
    When Alice answers "choose" with "Tundra"
    Then Alice can tap "Fortified Village" for {G}
    And Alice can tap "Fortified Village" for {W}
    And "Tundra" was revealed
    When Alice taps "Fortified Village" for {W}
    Then Alice has {W} in her mana pool
    And "Fortified Village" is tapped

  @answered @model-labelled @proves:fortified-village
  Scenario: After Alice plays Fortified Village, Alice cannot answer choose with Taiga in hand
    Given Alice has "Fortified Village", "Forest", "Plains" in hand
    And Bob has "Taiga" in hand
    When the game advances to Alice's precombat main phase
    And Alice plays "Fortified Village"
    And Alice answers "may" with yes
    Then Alice is asked "choose"
    And Alice cannot answer "choose" with Alice's "Filler" in hand
    And Alice cannot answer "choose" with "Taiga" in hand

  @answered @model-labelled @proves:fortified-village
  Scenario: After Alice plays Fortified Village, Fortified Village is tapped
    Given Alice has "Fortified Village" in hand
    When Alice plays "Fortified Village"
    Then "Fortified Village" is tapped

  @answered @model-labelled @proves:fortified-village
  Scenario: After Alice casts Vindicate targeting Fortified Village, Fortified Village is tapped
    Given Alice controls "Fortified Village", 2 "Plains", "Swamp"
    And Alice has "Vindicate" in hand
    When Alice casts "Vindicate" targeting "Fortified Village"
    Then "Fortified Village" is tapped
    And Alice has priority

  @answered @model-labelled @proves:fortified-village
  Scenario: After Alice plays Fortified Village, Alice has priority
    Given Alice has "Fortified Village", "Tundra", "Plains" in hand
    When Alice plays "Fortified Village"
    And Alice answers "may" with yes
    And Alice answers "choose" with "Tundra"
    Then Alice has priority
