@proves:berserk
Feature: Berserk

  Scenario: It doubles an attacker's power, and destroys it in the end step
    Given Alice controls "Forest", "Hill Giant", "Grizzly Bears"
    And Alice has "Berserk" in hand
    When Alice attacks with "Hill Giant", "Grizzly Bears"
    Then Alice cannot cast "Berserk" targeting "Forest" because of target
    When Alice casts "Berserk" targeting "Hill Giant"
    And the stack resolves
    Then "Hill Giant" is 6/3
    And "Hill Giant" has trample
    And "Grizzly Bears" is 2/2
    When combat ends
    Then Bob has 12 life
    And Alice controls "Hill Giant"
    When the game advances to Alice's end
    And the stack resolves
    Then Alice has "Hill Giant" in graveyard
    And Alice controls "Grizzly Bears"

  Scenario: A creature that didn't attack survives, and the bonus ends with the turn
    Given Alice controls "Forest", "Grizzly Bears", "Hill Giant"
    And Alice has "Berserk" in hand
    When Alice casts "Berserk" targeting "Grizzly Bears"
    And the stack resolves
    Then "Grizzly Bears" is 4/2
    When Alice attacks with "Hill Giant"
    And the turn ends
    Then "Grizzly Bears" is 2/2
    And "Grizzly Bears" does not have trample

  Scenario: The defending player may use it to be rid of an attacker
    Given Alice controls "Grizzly Bears"
    And Bob controls "Forest"
    And Bob has "Berserk" in hand
    When Alice attacks with "Grizzly Bears"
    And Bob casts "Berserk" targeting "Grizzly Bears"
    And the game advances to Alice's end
    And the stack resolves
    Then Bob has 16 life
    And Alice has "Grizzly Bears" in graveyard

  Scenario: It can be cast until blockers are in, and no later
    Given Alice controls "Forest", "Grizzly Bears"
    And Alice has "Berserk" in hand
    When Alice attacks with "Grizzly Bears"
    And the game advances to Alice's declare blockers
    Then Alice can cast "Berserk"
    When the game advances to Alice's combat damage
    Then Alice cannot cast "Berserk" because of timing
    When combat ends
    Then Alice cannot cast "Berserk" because of timing

  Scenario: The first-strike damage step is already too late
    Given Alice controls "Forest", "Elvish Archers"
    And Alice has "Berserk" in hand
    When Alice attacks with "Elvish Archers"
    And the game advances to Alice's first-strike damage
    Then Alice cannot cast "Berserk" because of timing

  Scenario: The bonus is fixed as it resolves
    Given Alice controls 2 "Forest", "Craw Wurm"
    And Alice has "Berserk", "Giant Growth" in hand
    When Alice casts "Berserk" targeting "Craw Wurm"
    And the stack resolves
    And Alice casts "Giant Growth" targeting "Craw Wurm"
    And the stack resolves
    Then "Craw Wurm" is 15/7

  Scenario: The creature can regenerate
    Given Alice controls "Forest", "Swamp", "Drudge Skeletons"
    And Alice has "Berserk" in hand
    When Alice casts "Berserk" targeting "Drudge Skeletons"
    And Alice attacks with "Drudge Skeletons"
    And the game advances to Alice's end
    And Alice activates "Drudge Skeletons"
    And the stack resolves
    Then Alice controls "Drudge Skeletons"
    And Alice has no "Drudge Skeletons" in graveyard

  @ruling
  Scenario: It destroys an attacker that is no longer a creature
    Given it is Alice's beginning of combat
    And Alice controls 3 "Forest", "Jade Statue"
    And Alice has "Berserk" in hand
    When Alice activates "Jade Statue"
    And the stack resolves
    And Alice casts "Berserk" targeting "Jade Statue"
    And Alice attacks with "Jade Statue"
    And combat ends
    Then "Jade Statue" is not a creature
    When the game advances to Alice's end
    And the stack resolves
    Then Alice has "Jade Statue" in graveyard

  @cr:603.7b
  Scenario: Only the next end step counts, so an attack in a later turn is safe
    Given Alice controls "Forest"
    And Alice has "Berserk" in hand
    And Bob controls "Hill Giant"
    When Alice casts "Berserk" targeting "Hill Giant"
    And the turn ends
    And Bob attacks with "Hill Giant"
    And the turn ends
    Then Bob controls "Hill Giant"
    And Alice has 17 life
