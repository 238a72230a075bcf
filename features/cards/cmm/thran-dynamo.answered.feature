Feature: Thran Dynamo

  @answered @model-labelled @proves:thran-dynamo
  Scenario: After Alice taps Thran Dynamo for {C}{C}{C}, Alice has {C}{C}{C} in her mana pool
    Given Alice controls "Thran Dynamo"
    Then Alice can tap "Thran Dynamo" for {C}{C}{C}
    When Alice taps "Thran Dynamo" for {C}{C}{C}
    Then Bob has no mana in his mana pool
    And "Thran Dynamo" is tapped
    And Alice has {C}{C}{C} in her mana pool
