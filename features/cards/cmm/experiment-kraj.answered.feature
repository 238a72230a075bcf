Feature: Experiment Kraj

  @answered @model-labelled @proves:experiment-kraj
  Scenario: After Alice activates Experiment Kraj targeting Hill Giant, Experiment Kraj is tapped
    Given Alice controls "Experiment Kraj", "Hill Giant"
    Then Alice can activate "Experiment Kraj"
    When Alice activates "Experiment Kraj" targeting "Hill Giant"
    And the stack resolves
    Then "Hill Giant" is 4/4
    And "Experiment Kraj" is tapped

  @answered @model-labelled @proves:experiment-kraj
  Scenario: Alice cannot activate ability 2 of Experiment Kraj
    Given Alice controls "Experiment Kraj"
    And "Experiment Kraj" has 3 +1/+1 counters
    Then Alice cannot activate ability 2 of "Experiment Kraj"

  @answered @model-labelled @proves:experiment-kraj
  Scenario: Alice cannot activate Experiment Kraj targeting Swamp
    Given Alice controls "Experiment Kraj", "Swamp"
    Then Alice cannot activate "Experiment Kraj" targeting "Swamp"

  @answered @model-labelled @proves:experiment-kraj
  Scenario: After Alice casts Experiment Kraj, Alice cannot activate ability 2 of Experiment Kraj
    Given Alice controls 4 "Island", 2 "Forest"
    And Alice has "Experiment Kraj" in hand
    And Bob controls "Garruk Wildspeaker"
    And "Garruk Wildspeaker" has 3 +1/+1 counters
    When Alice casts "Experiment Kraj"
    And the stack resolves
    Then Alice cannot activate ability 2 of "Experiment Kraj"

  @answered @model-labelled @proves:experiment-kraj
  Scenario: After Alice casts Experiment Kraj, Alice can tap Experiment Kraj for {G} by Alice's precombat main phase
    Given Alice controls 4 "Island", "Forest", "Dryad Arbor"
    And Alice has "Experiment Kraj" in hand
    And "Dryad Arbor" has 1 +1/+1 counter
    When Alice casts "Experiment Kraj"
    And the game advances to Alice's precombat main phase
    Then Alice can tap "Experiment Kraj" for {G}

  @answered @model-labelled @proves:experiment-kraj
  Scenario: Alice cannot tap Experiment Kraj for {G}
    Given Alice controls "Experiment Kraj"
    And Bob controls "Dryad Arbor"
    And "Dryad Arbor" has 2 charge counters
    Then Alice cannot tap "Experiment Kraj" for {G}
