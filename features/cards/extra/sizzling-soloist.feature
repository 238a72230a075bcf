Feature: Sizzling Soloist

  @proves:sizzling-soloist
  Scenario: Another creature's arrival stops an opposing creature from blocking this turn
    Given Alice controls "Sizzling Soloist"
    And Alice has "Ornithopter" in hand
    And Bob controls "Grizzly Bears", "Hill Giant", "Forest"
    When Alice casts "Ornithopter"
    And the stack resolves
    Then Alice is asked "target" with options "Grizzly Bears", "Hill Giant"
    When Alice answers "target" with "Grizzly Bears"
    And Alice attacks with "Sizzling Soloist"
    Then Bob cannot block "Sizzling Soloist" with "Grizzly Bears" because of restriction
    And Bob can block "Sizzling Soloist" with "Hill Giant"
    When the turn ends
    Then Bob can decline to attack
    When the game advances to Alice's precombat main phase
    And Alice attacks with "Sizzling Soloist"
    Then Bob can block "Sizzling Soloist" with "Grizzly Bears"

  @proves:sizzling-soloist
  Scenario: Only the second resolution in a turn forces an attack, in one combat
    Given Alice controls "Sizzling Soloist"
    And Alice has 3 "Ornithopter" in hand
    And Bob controls "Grizzly Bears", "Hill Giant", "Craw Wurm"
    When Alice casts "Ornithopter"
    And the stack resolves
    And Alice answers "target" with "Grizzly Bears"
    And Alice casts "Ornithopter"
    And the stack resolves
    And Alice answers "target" with "Hill Giant"
    And Alice casts "Ornithopter"
    And the stack resolves
    And Alice answers "target" with "Craw Wurm"
    And the turn ends
    Then Bob cannot decline to attack
    And Bob can attack with "Hill Giant"
    When Bob attacks with "Hill Giant"
    And the turn ends
    And the game advances to Bob's precombat main phase
    Then Bob can decline to attack

  @proves:sizzling-soloist
  Scenario: Resolutions of other abilities aren't counted
    Given Alice controls "Sizzling Soloist", "Prodigal Sorcerer"
    And Alice has "Ornithopter" in hand
    And Bob controls "Grizzly Bears"
    When Alice activates "Prodigal Sorcerer" targeting Bob
    And the stack resolves
    And Alice casts "Ornithopter"
    And the stack resolves
    And the turn ends
    Then Bob can decline to attack

  @proves:sizzling-soloist
  Scenario: Its own arrival, a land and the opponent's creature trigger nothing
    Given Alice controls 4 "Mountain"
    And Alice has "Sizzling Soloist", "Forest" in hand
    And Bob controls "Grizzly Bears", 2 "Plains"
    And Bob has "Raise the Alarm" in hand
    When Alice casts "Sizzling Soloist"
    And the stack resolves
    And Alice plays "Forest"
    And Bob casts "Raise the Alarm"
    And the stack resolves
    Then "Sizzling Soloist" triggered 0 times

  @proves:sizzling-soloist
  Scenario: The creature must attack for whoever controls it by then
    Given Alice controls "Sizzling Soloist", 5 "Island"
    And Alice has 2 "Ornithopter", "Invoke the Winds" in hand
    And Bob controls "Brazen Scourge"
    When Alice casts "Ornithopter"
    And the stack resolves
    And Alice casts "Ornithopter"
    And the stack resolves
    And Alice casts "Invoke the Winds" targeting "Brazen Scourge"
    And the stack resolves
    Then Alice cannot decline to attack
