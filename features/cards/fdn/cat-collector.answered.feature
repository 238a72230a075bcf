Feature: Cat Collector

  @answered @model-labelled @proves:cat-collector
  Scenario: After Alice casts Cat Collector and Alice casts Lightning Helix, Alice controls 1 Cat Token
    Given Alice controls 6 "Plains", "Mountain"
    And Alice has "Cat Collector", "Lightning Helix" in hand
    When Alice casts "Cat Collector"
    And the stack resolves
    Then Alice controls 1 "Food Token"
    When Alice activates "Food Token"
    And the stack resolves
    Then Alice's "Cat Token" is 1/1
    And Alice's "Cat Token" is white
    And Bob controls no tokens
    When Alice casts "Lightning Helix" targeting "Cat Collector"
    And the stack resolves
    Then Alice controls 1 "Cat Token"

  @answered @model-labelled @proves:cat-collector
  Scenario: After Bob casts Lightning Helix targeting Alice, Alice controls no Cat Token
    Given Alice controls "Cat Collector"
    And Bob controls "Plains", "Mountain"
    And Bob has "Lightning Helix" in hand
    When Bob casts "Lightning Helix" targeting Alice
    And the stack resolves
    Then Alice controls no "Cat Token"

  @answered @model-labelled @proves:cat-collector
  Scenario: After Alice casts Angel's Mercy, Alice controls no Cat Token
    Given it is Bob's precombat main phase
    And Alice controls "Cat Collector", 4 "Plains"
    And Alice has "Angel's Mercy" in hand
    When Alice casts "Angel's Mercy"
    And the stack resolves
    Then Alice controls no "Cat Token"
