Feature: Diregraf Ghoul

  @answered @model-labelled @proves:diregraf-ghoul
  Scenario: After Alice casts Diregraf Ghoul, Diregraf Ghoul is tapped
    Given Alice controls "Swamp"
    And Alice has "Diregraf Ghoul" in hand
    When Alice casts "Diregraf Ghoul"
    And the top of the stack resolves
    Then "Diregraf Ghoul" is tapped
