Feature: Aurelia, the Warleader

  @proves:aurelia-the-warleader
  Scenario: Her first attack brings a second combat, and her second brings no third
    Given Alice controls "Aurelia, the Warleader"
    When Alice attacks with "Aurelia, the Warleader"
    And the stack resolves
    Then Alice has priority
    When the game advances to Alice's end of combat
    And Alice passes priority
    And Bob passes priority
    Then it is Alice's beginning of combat
    When Alice attacks with "Aurelia, the Warleader"
    Then "Aurelia, the Warleader" triggered 1 time
    And the stack is empty
    When combat ends
    Then Bob has 14 life
