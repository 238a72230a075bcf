Feature: Cockatrice and Thicket Basilisk

  @proves:<card>
  Scenario Outline: It destroys each creature that blocks it at end of combat, except a Wall
    Given Alice controls "<card>"
    And Bob controls "Wall of Air", "Giant Spider", "Grizzly Bears"
    When Alice attacks with "<card>"
    And Bob blocks "<card>" with "Wall of Air", "Giant Spider"
    And the game advances to Alice's combat damage
    And Alice answers "combat-damage" with 2 to "Wall of Air"
    Then Bob controls "Giant Spider"
    When the game advances to Alice's end of combat
    And the stack resolves
    Then Bob has "Giant Spider" in graveyard
    And Bob controls "Wall of Air", "Grizzly Bears"
    And "<card>" has 3 damage

    Examples:
      | card             |
      | Cockatrice       |
      | Thicket Basilisk |

  @proves:<card>
  Scenario Outline: It destroys an attacker that it blocks, even if it dies first
    Given Alice controls "Craw Wurm"
    And Bob controls "<card>"
    When Alice attacks with "Craw Wurm"
    And Bob blocks "Craw Wurm" with "<card>"
    And the game advances to Alice's combat damage
    Then Bob has "<card>" in graveyard
    And Alice controls "Craw Wurm"
    When the game advances to Alice's end of combat
    And the stack resolves
    Then Alice has "Craw Wurm" in graveyard

    Examples:
      | card             |
      | Cockatrice       |
      | Thicket Basilisk |

  @proves:<card>
  Scenario Outline: It spares an attacking Wall
    Given Alice controls "Wall of Ice", "Animate Wall"
    And "Animate Wall" is attached to "Wall of Ice"
    And Bob controls "<card>"
    When Alice attacks with "Wall of Ice"
    And Bob blocks "Wall of Ice" with "<card>"
    And combat ends
    Then Alice controls "Wall of Ice"

    Examples:
      | card             |
      | Cockatrice       |
      | Thicket Basilisk |

  @proves:<card>
  Scenario Outline: Other creatures' blocks mean nothing to it
    Given Alice controls "Ironroot Treefolk", "<card>"
    And Bob controls "Giant Spider"
    When Alice attacks with "Ironroot Treefolk"
    And Bob blocks "Ironroot Treefolk" with "Giant Spider"
    And combat ends
    Then Alice controls "Ironroot Treefolk"
    And Bob controls "Giant Spider"

    Examples:
      | card             |
      | Cockatrice       |
      | Thicket Basilisk |

  @proves:cockatrice
  Scenario: The Cockatrice flies
    Given Alice controls "Cockatrice"
    Then "Cockatrice" has flying

  @proves:cockatrice @ruling
  Scenario: Regenerating from the damage isn't enough
    Given Alice controls "Drudge Skeletons", "Swamp"
    And Bob controls "Cockatrice"
    When Alice attacks with "Drudge Skeletons"
    And Bob blocks "Drudge Skeletons" with "Cockatrice"
    And Alice activates "Drudge Skeletons"
    And the game advances to Alice's combat damage
    Then Alice controls "Drudge Skeletons"
    When combat ends
    Then Alice has "Drudge Skeletons" in graveyard

  @proves:<card> @ruling
  Scenario Outline: Regenerating twice is enough
    Given Alice controls "Drudge Skeletons", 2 "Swamp"
    And Bob controls "<card>"
    When Alice attacks with "Drudge Skeletons"
    And Bob blocks "Drudge Skeletons" with "<card>"
    And Alice activates "Drudge Skeletons"
    And Alice activates "Drudge Skeletons"
    And combat ends
    Then Alice controls "Drudge Skeletons"

    Examples:
      | card             |
      | Cockatrice       |
      | Thicket Basilisk |

  @proves:thicket-basilisk @ruling
  Scenario: Protection from green is no help
    Given Alice controls "Thicket Basilisk"
    And Bob controls "Grizzly Bears", "Green Ward"
    And "Green Ward" is attached to "Grizzly Bears"
    When Alice attacks with "Thicket Basilisk"
    And Bob blocks "Thicket Basilisk" with "Grizzly Bears"
    And combat ends
    Then Bob has "Grizzly Bears" in graveyard

  @proves:<card> @cr:603.7b
  Scenario Outline: A blocker that regenerates is left alone after the next combat
    Given Alice controls "<card>"
    And Bob controls "Giant Spider", "Plains"
    And Bob has "Death Ward" in hand
    When Alice attacks with "<card>"
    And Bob blocks "<card>" with "Giant Spider"
    And Bob casts "Death Ward" targeting "Giant Spider"
    And combat ends
    Then "Giant Spider" is tapped
    When the game advances to Bob's postcombat main
    Then Bob controls "Giant Spider"

    Examples:
      | card             |
      | Cockatrice       |
      | Thicket Basilisk |
