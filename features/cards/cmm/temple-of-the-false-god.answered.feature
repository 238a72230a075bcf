Feature: Temple of the False God

  @answered @model-labelled @proves:temple-of-the-false-god
  Scenario: After Alice taps Temple of the False God for {C}{C}, Alice has {C}{C} in her mana pool
    Given Alice controls "Temple of the False God", "Darksteel Citadel", 3 "Island"
    Then Alice can tap "Temple of the False God" for {C}{C}
    When Alice taps "Temple of the False God" for {C}{C}
    Then Bob has no mana in his mana pool
    And "Temple of the False God" is tapped
    And Alice has {C}{C} in her mana pool

  @answered @model-labelled @proves:temple-of-the-false-god
  Scenario: After Alice plays Temple of the False God, Alice cannot tap Temple of the False God for {C}{C}
    Given Alice controls "Mountain", "Sky Skiff", 2 "Plains"
    And Alice has "Temple of the False God" in hand
    And Bob controls "Plains"
    When Alice plays "Temple of the False God"
    Then Alice cannot tap "Temple of the False God" for {C}{C}
