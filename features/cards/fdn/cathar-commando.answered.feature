Feature: Cathar Commando

  @answered @model-labelled @proves:cathar-commando
  Scenario: After Alice activates Cathar Commando targeting Clue Token, Alice controls 1 tapped land
    Given Alice controls "Cathar Commando", "Plains", "Clue Token of Thraben Inspector"
    And Bob controls "Nyxborn Courser"
    Then Alice can activate "Cathar Commando" targeting "Clue Token"
    And "Cathar Commando" has flash
    And Alice cannot activate "Cathar Commando" targeting "Cathar Commando"
    And Alice can activate "Cathar Commando" targeting "Nyxborn Courser"
    When Alice activates "Cathar Commando" targeting "Clue Token"
    Then Alice has 1 "Cathar Commando" in graveyard
    When the stack resolves
    Then Alice controls no "Clue Token"
    And Alice controls 1 tapped land
