Feature: Legion Warboss

  @proves:legion-warboss
  Scenario: At her combat it makes a Goblin with haste for the turn, which must attack
    Given Alice controls "Legion Warboss", "Grizzly Bears"
    When the game advances to Alice's beginning of combat step
    And the stack resolves
    Then Alice controls 1 "Goblin"
    And Bob controls no "Goblin"
    And "Goblin" is a red Goblin creature
    And "Goblin" is 1/1
    And Alice cannot attack with "Grizzly Bears" because of restriction
    When Alice attacks with "Goblin"
    And the game advances to Alice's end step
    Then "Goblin" has haste
    And Bob has 19 life
    When the game advances to Bob's end step
    Then "Goblin" does not have haste
    And "Legion Warboss" triggered 1 time

  @proves:legion-warboss
  Scenario: The opponent's combat brings no Goblin
    Given it is Bob's precombat main phase
    And Alice controls "Legion Warboss"
    When the game advances to Bob's beginning of combat step
    Then the stack is empty

  @proves:legion-warboss
  Scenario: The Goblin is free in later combats
    Given Alice controls "Legion Warboss", 3 "Swamp"
    And Alice has "Murder" in hand
    When the game advances to Alice's beginning of combat step
    And the stack resolves
    And Alice attacks with "Goblin"
    And Alice casts "Murder" targeting "Legion Warboss"
    And the turn ends
    And the game advances to Alice's precombat main phase
    Then Alice can decline to attack

  @proves:legion-warboss @ruling
  Scenario: A tapped Goblin stays home
    Given Alice controls "Legion Warboss"
    And Bob controls "Icy Manipulator", "Island"
    When the game advances to Alice's beginning of combat step
    And the stack resolves
    And Bob activates "Icy Manipulator" targeting "Goblin"
    And the stack resolves
    And combat ends
    Then Bob has 20 life

  @proves:legion-warboss @ruling @cr:702.134a
  Scenario: Mentor picks among attackers with less power
    Given Alice controls "Legion Warboss", "Grizzly Bears", "Llanowar Elves", "Ornithopter"
    When the game advances to Alice's beginning of combat step
    And the stack resolves
    And Alice attacks with "Legion Warboss", "Goblin", "Grizzly Bears", "Llanowar Elves"
    Then Alice is asked "target" with options "Goblin", "Llanowar Elves"
    When Alice answers "target" with "Llanowar Elves"
    And the stack resolves
    Then "Llanowar Elves" has 1 +1/+1 counter
    And it is Alice's declare attackers step

  @proves:legion-warboss @ruling
  Scenario: Mentor compares again as it resolves
    Given Alice controls "Legion Warboss", "Forest"
    And Alice has "Giant Growth" in hand
    When the game advances to Alice's beginning of combat step
    And the stack resolves
    And Alice attacks with "Legion Warboss", "Goblin"
    And Alice casts "Giant Growth" targeting "Goblin"
    And the stack resolves
    Then "Goblin" has no +1/+1 counters
    And it is Alice's declare attackers step

  @proves:legion-warboss @ruling
  Scenario: A mentor that has left is compared as it last was
    Given Alice controls "Legion Warboss", 2 "Forest", "Island", "Forest"
    And Alice has "Giant Growth", "Unsummon", "Battlegrowth" in hand
    When the game advances to Alice's beginning of combat step
    And the stack resolves
    And Alice attacks with "Legion Warboss", "Goblin"
    And Alice casts "Giant Growth" targeting "Legion Warboss"
    And the top of the stack resolves
    And Alice casts "Battlegrowth" targeting "Goblin"
    And the top of the stack resolves
    And Alice casts "Unsummon" targeting "Legion Warboss"
    And the stack resolves
    Then "Goblin" has 2 +1/+1 counters
    And it is Alice's declare attackers step

  @proves:legion-warboss @ruling
  Scenario: Growing before the attack widens mentor's choice
    Given Alice controls "Legion Warboss", "Hill Giant", "Forest"
    And Alice has "Giant Growth" in hand
    When the game advances to Alice's beginning of combat step
    And the stack resolves
    And Alice casts "Giant Growth" targeting "Legion Warboss"
    And the stack resolves
    And Alice attacks with "Legion Warboss", "Goblin", "Hill Giant"
    Then Alice is asked "target" with options "Goblin", "Hill Giant"
