Feature: Creature Bond

  @proves:creature-bond
  Scenario: The creature's controller takes its toughness when it dies
    Given Alice controls 2 "Island", 2 "Swamp"
    And Alice has "Creature Bond", "Terror" in hand
    And Alice controls "Grizzly Bears"
    And Bob controls "Craw Wurm"
    When Alice casts "Creature Bond" paying with "Island", "Island"
    Then Alice is asked "target" with options "Grizzly Bears", "Craw Wurm"
    When Alice answers "target" with "Craw Wurm"
    And the stack resolves
    And Alice casts "Terror" targeting "Craw Wurm"
    And the stack resolves
    Then Bob has 16 life
    And Alice has 20 life

  @proves:creature-bond @cr:608.2h
  Scenario: The toughness and the controller are those it last had
    Given Bob controls "Grizzly Bears"
    And Alice controls "Creature Bond", "Control Magic", "Holy Strength"
    And "Creature Bond" is attached to "Grizzly Bears"
    And "Control Magic" is attached to "Grizzly Bears"
    And "Holy Strength" is attached to "Grizzly Bears"
    And Bob controls 2 "Swamp"
    And Bob has "Terror" in hand
    When Bob casts "Terror" targeting "Grizzly Bears"
    And the stack resolves
    Then Alice has 16 life
    And Bob has 20 life

  @proves:creature-bond
  Scenario: Another creature's death, or leaving without dying, does nothing
    Given Bob controls "Grizzly Bears", "Hill Giant"
    And Alice controls "Creature Bond"
    And "Creature Bond" is attached to "Grizzly Bears"
    And Alice controls "Mountain", "Island"
    And Alice has "Lightning Bolt", "Unsummon" in hand
    When Alice casts "Lightning Bolt" targeting "Hill Giant"
    And the stack resolves
    And Alice casts "Unsummon" targeting "Grizzly Bears"
    And the stack resolves
    Then Bob has 20 life

  @proves:creature-bond
  Scenario: It triggers when it is destroyed along with the creature
    Given Bob controls "Hill Giant"
    And Alice controls "Creature Bond", "Nevinyrral's Disk", "Island"
    And "Creature Bond" is attached to "Hill Giant"
    When Alice activates "Nevinyrral's Disk"
    And the stack resolves
    Then Bob has 17 life

  @proves:creature-bond
  Scenario: The Aura deals the damage, not the creature
    Given Alice controls "Creature Bond", 2 "Swamp", "Plains"
    And Bob controls "Grizzly Bears"
    And "Creature Bond" is attached to "Grizzly Bears"
    And Alice has "Terror", "Ethereal Haze" in hand
    When Alice casts "Ethereal Haze"
    And the stack resolves
    And Alice casts "Terror" targeting "Grizzly Bears"
    And the stack resolves
    Then Bob has 18 life
