Feature: Molimo, Maro-Sorcerer

  @answered @model-labelled @proves:molimo-maro-sorcerer
  Scenario: After Alice casts Molimo, Maro-Sorcerer, Alice controls 1 Molimo, Maro-Sorcerer
    Given Alice controls 7 "Forest"
    And Alice has "Molimo, Maro-Sorcerer" in hand
    And Bob controls "Snow-Covered Forest"
    When Alice casts "Molimo, Maro-Sorcerer"
    And the stack resolves
    Then "Molimo, Maro-Sorcerer" is 7/7
    And "Molimo, Maro-Sorcerer" has trample
    And Alice controls 1 "Molimo, Maro-Sorcerer"
