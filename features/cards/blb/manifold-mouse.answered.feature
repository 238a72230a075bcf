Feature: Manifold Mouse

  @answered @model-labelled @proves:manifold-mouse
  Scenario: The stack has 1 object by Alice's beginning of combat
    Given Alice controls "Manifold Mouse"
    When the game advances to Alice's beginning of combat
    Then "Manifold Mouse" triggered 1 time
    And the stack has 1 object

  @answered @model-labelled @proves:manifold-mouse
  Scenario: Alice is asked mode by Bob's upkeep
    Given Alice controls "Manifold Mouse"
    When the game advances to Bob's upkeep
    Then Alice is asked "mode"

  @answered @model-labelled @proves:manifold-mouse
  Scenario: Alice has priority by Alice's beginning of combat
    Given Alice controls "Manifold Mouse", "Mountain"
    When the game advances to Alice's beginning of combat
    Then Alice has priority

  @answered @model-labelled @proves:manifold-mouse
  Scenario: Alice has priority by Alice's beginning of combat (2)
    Given Alice controls "Manifold Mouse"
    And Bob controls "Firdoch Core"
    When the game advances to Alice's beginning of combat
    Then Alice has priority

  @answered @model-labelled @proves:manifold-mouse
  Scenario: Firdoch Core does not have double strike by Bob's beginning of combat
    Given Alice controls "Manifold Mouse", "Firdoch Core"
    When the game advances to Bob's beginning of combat
    And Alice answers "target" with "Firdoch Core"
    And Alice answers "mode" with 1
    Then Bob has priority
    And "Firdoch Core" does not have double strike

  @answered @model-labelled @proves:manifold-mouse
  Scenario: After Alice casts Manifold Mouse using offspring, Alice controls 4 tapped lands
    Given Alice controls 4 "Mountain"
    And Alice has "Manifold Mouse" in hand
    Then Alice can cast "Manifold Mouse" using offspring
    When Alice casts "Manifold Mouse" using offspring
    And the stack resolves
    Then Alice controls 4 tapped lands

  @answered @model-labelled @proves:manifold-mouse
  Scenario: After Alice casts Manifold Mouse, Thistledown Players does not have trample by Alice's beginning of combat
    Given Alice controls 2 "Mountain", "Thistledown Players"
    And Alice has "Manifold Mouse" in hand
    When Alice casts "Manifold Mouse"
    And the game advances to Alice's beginning of combat
    And Alice answers "target" with "Thistledown Players"
    And the stack resolves
    And Alice answers "mode" with 2
    Then "Thistledown Players" has trample
    And "Manifold Mouse" does not have trample
    When the game advances to Alice's beginning of combat
    And Alice answers "target" with "Thistledown Players"
    And the stack resolves
    And Alice answers "mode" with 1
    Then "Thistledown Players" has double strike
    And "Manifold Mouse" does not have double strike
    And "Thistledown Players" does not have trample
