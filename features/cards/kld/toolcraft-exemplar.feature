@proves:toolcraft-exemplar
Feature: Toolcraft Exemplar

  Scenario: With an artifact it grows on its controller's turn only
    Given Alice controls "Toolcraft Exemplar", "Sol Ring", "Mox Jet", "Grizzly Bears"
    And Bob controls "Jayemdae Tome"
    When the game advances to Alice's beginning of combat
    And the stack resolves
    Then "Toolcraft Exemplar" is 3/2
    And "Grizzly Bears" is 2/2
    And "Toolcraft Exemplar" does not have first strike
    When the game advances to Bob's beginning of combat
    Then the stack is empty
    And "Toolcraft Exemplar" is 1/1

  Scenario: With three artifacts it also strikes first
    Given Alice controls "Toolcraft Exemplar", "Sol Ring", "Mox Jet", "Ornithopter"
    When the game advances to Alice's beginning of combat
    And the stack resolves
    Then "Toolcraft Exemplar" is 3/2
    And "Toolcraft Exemplar" has first strike
    And "Ornithopter" does not have first strike
    When the turn ends
    Then "Toolcraft Exemplar" does not have first strike

  Scenario: Four artifacts are enough too
    Given Alice controls "Toolcraft Exemplar", 4 "Servo"
    When the game advances to Alice's beginning of combat
    And the stack resolves
    Then "Toolcraft Exemplar" has first strike

  @ruling @cr:603.4
  Scenario: With no artifact of her own it does not trigger
    Given Alice controls "Toolcraft Exemplar"
    And Bob controls "Sol Ring"
    When the game advances to Alice's beginning of combat
    Then the stack is empty

  @ruling @cr:603.4
  Scenario: Losing the only artifact in response leaves it small
    Given Alice controls "Toolcraft Exemplar", "Sol Ring"
    And Bob controls 2 "Mountain"
    And Bob has "Shatter" in hand
    When the game advances to Alice's beginning of combat
    And Bob casts "Shatter" targeting "Sol Ring"
    And the stack resolves
    Then "Toolcraft Exemplar" is 1/1

  @ruling
  Scenario: The three artifacts are counted on resolution
    Given Alice controls "Toolcraft Exemplar", 2 "Servo", "Whirler Virtuoso"
    And Alice has 3 energy
    When the game advances to Alice's beginning of combat
    And Alice activates "Whirler Virtuoso"
    And the stack resolves
    Then "Toolcraft Exemplar" has first strike
