Feature: Infestation Sage

  @answered @model-labelled @proves:infestation-sage
  Scenario: After Alice casts Murder targeting Infestation Sage, Alice's Insect Token has flying
    Given Alice controls "Infestation Sage", 3 "Swamp"
    And Alice has "Murder" in hand
    When Alice casts "Murder" targeting "Infestation Sage"
    And the stack resolves
    Then Alice controls 1 "Insect Token"
    And Alice's "Insect Token" is 1/1
    And Alice's "Insect Token" is black
    And Alice's "Insect Token" is green
    And Bob controls no "Insect Token"
    And Alice's "Insect Token" has flying
