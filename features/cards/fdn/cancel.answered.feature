Feature: Cancel

  @answered @model-labelled @proves:cancel
  Scenario: After Alice casts Cancel targeting Grizzly Bears on the stack, Alice has 1 Grizzly Bears in graveyard
    Given Alice controls 3 "Island", 2 "Forest"
    And Alice has "Cancel", "Grizzly Bears" in hand
    And Bob controls "Zombie Token of Moan of the Unhallowed", "Prodigal Sorcerer"
    When Alice casts "Grizzly Bears"
    And Bob activates "Prodigal Sorcerer" targeting "Zombie Token"
    Then Alice cannot cast "Cancel" targeting "Prodigal Sorcerer" on the stack
    When Alice casts "Cancel" targeting "Grizzly Bears" on the stack
    And the stack resolves
    Then Alice has 1 "Grizzly Bears" in graveyard
