Feature: Skyline Despot

  @answered @model-labelled @proves:skyline-despot
  Scenario: Alice's Dragon Token has flying by Alice's upkeep
    Given Alice controls "Skyline Despot"
    And Alice is the monarch
    Then "Skyline Despot" has flying
    When the game advances to Alice's upkeep
    Then "Skyline Despot" triggered 1 time
    When the game advances to Alice's upkeep
    Then Alice controls 1 "Dragon Token"
    And Alice's "Dragon Token" is 5/5
    And Alice's "Dragon Token" is red
    And Bob controls no "Dragon Token"
    And Alice's "Dragon Token" has flying
    And Alice has priority

  @answered @model-labelled @proves:skyline-despot
  Scenario: After Alice casts Skyline Despot, Alice is the monarch
    Given Alice controls 7 "Mountain"
    And Alice has "Skyline Despot" in hand
    When Alice casts "Skyline Despot"
    And the stack resolves
    Then Alice is the monarch

  @answered @model-labelled @proves:skyline-despot
  Scenario: Alice controls no Dragon Token by Alice's precombat main phase
    Given Alice controls "Skyline Despot"
    And Bob is the monarch
    When the game advances to Alice's precombat main phase
    Then Alice controls no "Dragon Token"

  @answered @model-labelled @proves:skyline-despot
  Scenario: Skyline Despot triggered 0 times by Alice's upkeep
    Given Alice controls "Skyline Despot"
    When the game advances to Alice's upkeep
    Then "Skyline Despot" triggered 0 times
