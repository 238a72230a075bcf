Feature: Abilities

  Scenario: A loyalty ability
    Given Alice controls "Chandra, Torch of Defiance"
    And Bob controls "Hill Giant"
    When Alice activates ability 3 of "Chandra, Torch of Defiance" targeting "Hill Giant"
    And the stack resolves
    Then the log matches its golden file

  Scenario: Activated abilities after a keyword and a trigger
    Given Alice controls 5 "Mountain", "Shivan Dragon", "Pia Nalaar", "Ornithopter"
    When Alice activates "Shivan Dragon"
    And the stack resolves
    Then the log matches its golden file
    When Alice activates ability 1 of "Pia Nalaar" targeting "Ornithopter"
    And Alice activates ability 2 of "Pia Nalaar" targeting "Shivan Dragon"
    And the stack resolves
    Then the log matches its golden file
    And the log matches golden "named"

  Scenario: Triggers after a keyword
    Given Alice controls "Aetherstorm Roc"
    And Alice has "Ornithopter" in hand
    When Alice casts "Ornithopter"
    And the stack resolves
    And Alice attacks with "Aetherstorm Roc"
    And combat ends
    Then the log matches its golden file
