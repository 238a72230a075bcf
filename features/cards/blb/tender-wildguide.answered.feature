Feature: Tender Wildguide

  @answered @model-labelled @proves:tender-wildguide
  Scenario: Alice can tap Tender Wildguide for {W}
    Given Alice controls "Tender Wildguide"
    Then Alice can activate ability 2 of "Tender Wildguide"
    And "Tender Wildguide" has offspring
    And Alice can tap "Tender Wildguide" for {W}

  @answered @model-labelled @proves:tender-wildguide
  Scenario: After Alice taps Tender Wildguide for {U}, Alice cannot activate ability 2 of Tender Wildguide
    Given Alice controls "Tender Wildguide"
    When Alice taps "Tender Wildguide" for {U}
    Then Alice has priority
    And Alice has {U} in her mana pool
    And Alice cannot activate ability 2 of "Tender Wildguide"

  @answered @model-labelled @proves:tender-wildguide
  Scenario: After Alice activates ability 2 of Tender Wildguide, Tender Wildguide is 3/3
    Given Alice controls "Tender Wildguide"
    When Alice activates ability 2 of "Tender Wildguide"
    And the stack resolves
    Then "Tender Wildguide" is 3/3

  @answered @model-labelled @proves:tender-wildguide
  Scenario: After Alice casts Tender Wildguide using offspring, Alice controls 4 tapped lands
    Given Alice controls 4 "Forest"
    And Alice has "Tender Wildguide" in hand
    Then Alice can cast "Tender Wildguide" using offspring
    When Alice casts "Tender Wildguide" using offspring
    And the stack resolves
    Then Alice controls 4 tapped lands
