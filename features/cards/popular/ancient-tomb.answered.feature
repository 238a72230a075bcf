Feature: Ancient Tomb

  @answered @model-labelled @proves:ancient-tomb
  Scenario: After Alice taps Ancient Tomb for {C}{C}, Bob has 20 life
    Given Alice controls "Ancient Tomb"
    Then Alice can tap "Ancient Tomb" for {C}{C}
    When Alice taps "Ancient Tomb" for {C}{C}
    Then Alice has 18 life
    And Bob has no mana in his mana pool
    And "Ancient Tomb" is tapped
    And Alice has {C}{C} in her mana pool
    And Bob has 20 life
