Feature: Blacksmith's Talent

  @proves:blacksmiths-talent
  Scenario: An Aura doesn't make a creature equipped
    Given Alice controls "Blacksmith's Talent", "Grizzly Bears", "Holy Strength"
    And "Blacksmith's Talent" is level 3
    And "Holy Strength" is attached to "Grizzly Bears"
    Then "Grizzly Bears" does not have double strike
