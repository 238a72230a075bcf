Feature: Dragon Trainer

  @answered @model-labelled @proves:dragon-trainer
  Scenario: After Alice casts Dragon Trainer, Alice's Dragon Token has flying
    Given Alice controls 5 "Mountain"
    And Alice has "Dragon Trainer" in hand
    When Alice casts "Dragon Trainer"
    And the stack resolves
    Then Alice controls 1 "Dragon Token"
    And Alice's "Dragon Token" is 4/4
    And Alice's "Dragon Token" is red
    And Bob controls no "Dragon Token"
    And Alice's "Dragon Token" has flying
