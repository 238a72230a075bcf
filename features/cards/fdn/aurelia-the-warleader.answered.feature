Feature: Aurelia, the Warleader

  @answered @model-labelled @proves:aurelia-the-warleader
  Scenario: After Alice attacks with Aurelia, the Warleader, Savannah Lions, Savannah Lions is untapped
    Given Alice controls "Aurelia, the Warleader", "Savannah Lions"
    Then "Aurelia, the Warleader" has flying
    And "Aurelia, the Warleader" has vigilance
    And "Aurelia, the Warleader" has haste
    When Alice attacks with "Aurelia, the Warleader", "Savannah Lions"
    And the stack resolves
    Then "Savannah Lions" is untapped

  @answered @model-labelled @proves:aurelia-the-warleader
  Scenario: After Alice attacks with Aurelia, the Warleader, Zombie Token is tapped
    Given Alice controls "Aurelia, the Warleader"
    And Bob controls tapped "Zombie Token of Moan of the Unhallowed"
    When Alice attacks with "Aurelia, the Warleader"
    And the stack resolves
    Then "Zombie Token" is tapped

  @answered @model-labelled @proves:aurelia-the-warleader
  Scenario: After Alice attacks with Aurelia, the Warleader, Scathe Zombies and Alice casts Boomerang, Alice controls 2 tapped lands
    Given Alice controls "Aurelia, the Warleader", "Scathe Zombies", 2 "Island"
    And Alice has "Boomerang" in hand
    When Alice attacks with "Aurelia, the Warleader", "Scathe Zombies"
    And Alice casts "Boomerang" targeting "Aurelia, the Warleader"
    And combat ends
    Then Alice controls 2 tapped lands
