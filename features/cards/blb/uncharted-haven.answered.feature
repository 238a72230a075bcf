Feature: Uncharted Haven

  @answered @model-labelled @proves:uncharted-haven
  Scenario: After Alice plays Uncharted Haven and Alice taps Uncharted Haven for {G}, Alice has {G} in her mana pool
    Given Alice has "Uncharted Haven" in hand
    When Alice plays "Uncharted Haven"
    Then Alice is asked "color"
    When Alice answers "color" with green
    Then Alice cannot tap "Uncharted Haven" for {G}
    When the game advances to Alice's precombat main phase
    Then Alice can tap "Uncharted Haven" for {G}
    And Alice cannot tap "Uncharted Haven" for {W}
    When Alice taps "Uncharted Haven" for {G}
    Then Bob has no mana in his mana pool
    And Alice has {G} in her mana pool

  @answered @model-labelled @proves:uncharted-haven
  Scenario: After Alice plays Uncharted Haven, Alice has priority
    Given Alice has "Uncharted Haven" in hand
    When Alice plays "Uncharted Haven"
    And Alice answers "color" with white
    Then Alice has priority
