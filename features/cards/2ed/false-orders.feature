Feature: False Orders

  @proves:false-orders
  Scenario: The blocker leaves combat and its attacker becomes unblocked
    Given Alice has "False Orders" in hand
    And Alice controls "Mountain", "Hill Giant"
    And Bob controls "Wall of Stone"
    When Alice attacks with "Hill Giant"
    And Bob blocks "Hill Giant" with "Wall of Stone"
    And Alice casts "False Orders" targeting "Wall of Stone"
    And the stack resolves
    And Alice answers "may" with no
    Then "Wall of Stone" is not blocking
    And "Hill Giant" is not blocked
    When combat ends
    Then Bob has 17 life

  @proves:false-orders
  Scenario: The caster may have it block another attacker, even one that flies
    Given Alice has "False Orders" in hand
    And Alice controls "Mountain", "Hill Giant", "Air Elemental", "Craw Wurm"
    And Bob controls "Gray Ogre"
    When Alice attacks with "Hill Giant", "Air Elemental"
    And Bob blocks "Hill Giant" with "Gray Ogre"
    And Alice casts "False Orders" targeting "Gray Ogre"
    And the stack resolves
    And Alice answers "may" with yes
    Then Alice is asked "choose" with options "Hill Giant", "Air Elemental"
    When Alice answers "choose" with "Air Elemental"
    And combat ends
    Then Bob has 17 life
    And Bob has "Gray Ogre" in graveyard
    And "Air Elemental" has 2 damage

  @proves:false-orders
  Scenario: An attacker that had a second blocker stays blocked, even once that one is gone
    Given Alice has "False Orders", "Lightning Bolt" in hand
    And Alice controls 2 "Mountain", "Hill Giant"
    And Bob controls "Wall of Stone", "Gray Ogre"
    And Alice will answer "may" with no
    When Alice attacks with "Hill Giant"
    And Bob blocks "Hill Giant" with "Wall of Stone", "Gray Ogre"
    And Alice casts "Lightning Bolt" targeting "Gray Ogre"
    And the stack resolves
    And Alice casts "False Orders" targeting "Wall of Stone"
    And the stack resolves
    And combat ends
    Then Bob has 20 life
    And "Wall of Stone" has 0 damage

  @proves:false-orders
  Scenario: The defender can use it to make a tapped creature block
    Given Alice controls "Hill Giant"
    And Bob has "False Orders" in hand
    And Bob controls "Mountain", tapped "Wall of Stone"
    And Bob will answer "may" with yes
    When Alice attacks with "Hill Giant"
    And Bob declines to block
    And Bob casts "False Orders" targeting "Wall of Stone"
    And the stack resolves
    And combat ends
    Then Bob has 20 life
    And "Wall of Stone" has 3 damage

  @proves:false-orders
  Scenario: It is cast only in the declare blockers step, at the defender's creatures
    Given Alice has "False Orders" in hand
    And Alice controls "Mountain", "Hill Giant"
    And Bob controls "Wall of Stone", "Forest"
    When Alice attacks with "Hill Giant"
    Then Alice cannot cast "False Orders" because of timing
    When Bob declines to block
    Then Alice can cast "False Orders" targeting "Wall of Stone"
    And Alice cannot cast "False Orders" targeting "Hill Giant" because of target
    And Alice cannot cast "False Orders" targeting "Forest" because of target
    When the game advances to Alice's combat damage step
    Then Alice cannot cast "False Orders" because of timing

  @proves:false-orders @ruling @cr:509.3b
  Scenario: What the first block triggered still happens, and the new block triggers too
    Given Alice has "False Orders" in hand
    And Alice controls "Mountain", "Hill Giant", "Gray Ogre"
    And Bob controls "Thicket Basilisk"
    And Alice will answer "may" with yes
    And Alice will answer "choose" with "Gray Ogre"
    When Alice attacks with "Hill Giant", "Gray Ogre"
    And Bob blocks "Hill Giant" with "Thicket Basilisk"
    And Alice casts "False Orders" targeting "Thicket Basilisk"
    And the stack resolves
    Then "Thicket Basilisk" triggered 2 times
    When the game advances to Alice's end of combat
    And Bob answers "order-triggers" with "Thicket Basilisk", "Thicket Basilisk"
    And combat ends
    Then Alice has "Hill Giant", "Gray Ogre" in graveyard
    And Bob has 17 life

  @proves:false-orders
  Scenario: Other defenders keep their blocks, and make no new one
    Given Alice controls "Mountain", "Grizzly Bears", "Hill Giant"
    And Alice has "False Orders" in hand
    And Bob controls "Wall of Air", "Wall of Stone", "Wall of Wood"
    When Alice attacks with "Grizzly Bears", "Hill Giant"
    And Bob blocks "Grizzly Bears" with "Wall of Stone"
    And Bob blocks "Hill Giant" with "Wall of Wood"
    And Alice casts "False Orders" targeting "Wall of Wood"
    And the stack resolves
    And Alice answers "may" with yes
    And Alice answers "choose" with "Hill Giant"
    Then "Wall of Stone" is blocking
    And "Wall of Wood" is blocking
    And "Wall of Air" is not blocking
