Feature: Code of Constraint

  @proves:code-of-constraint
  Scenario: Cast in her main phase, it also taps the creature through one untap step
    Given Alice controls 3 "Island"
    And Alice has "Code of Constraint" in hand
    And Bob controls "Craw Wurm", tapped "Grizzly Bears"
    Then Alice cannot cast "Code of Constraint" targeting "Island" because of target
    When Alice casts "Code of Constraint" targeting "Craw Wurm"
    And the stack resolves
    Then "Craw Wurm" is 2/4
    And "Craw Wurm" is tapped
    And "Grizzly Bears" is 2/2
    And Alice has 1 card in hand
    And Bob has 0 cards in hand
    When the turn ends
    Then "Craw Wurm" is 6/4
    And "Craw Wurm" is tapped
    And "Grizzly Bears" is untapped
    When the game advances to Bob's precombat main phase
    And the game advances to Bob's upkeep
    Then "Craw Wurm" is untapped

  @proves:code-of-constraint @ruling
  Scenario: It holds a creature that was tapped already, in the second main phase too
    Given it is Alice's postcombat main phase
    And Alice controls 3 "Island", tapped "Craw Wurm"
    And Alice has "Code of Constraint" in hand
    When Alice casts "Code of Constraint" targeting "Craw Wurm"
    And the stack resolves
    And the game advances to Alice's upkeep
    Then "Craw Wurm" is tapped

  @proves:code-of-constraint
  Scenario Outline: Outside her own main phase it only shrinks and draws
    Given it is <moment>
    And Alice controls 3 "Island"
    And Alice has "Code of Constraint" in hand
    And Bob controls "Craw Wurm"
    When Alice casts "Code of Constraint" targeting "Craw Wurm"
    And the stack resolves
    Then "Craw Wurm" is 2/4
    And "Craw Wurm" is untapped
    And Alice has 1 card in hand

    Examples:
      | moment                     |
      | Alice's upkeep             |
      | Bob's precombat main phase |

  @proves:code-of-constraint @ruling
  Scenario: With its target gone, no card is drawn
    Given Alice controls 3 "Island"
    And Alice has "Code of Constraint" in hand
    And Bob controls "Craw Wurm", "Island"
    And Bob has "Unsummon" in hand
    When Alice casts "Code of Constraint" targeting "Craw Wurm"
    And Bob casts "Unsummon" targeting "Craw Wurm"
    And the stack resolves
    Then Alice has 0 cards in hand

  @proves:code-of-constraint @ruling
  Scenario: Countered, it taps nothing
    Given Alice controls 3 "Island"
    And Alice has "Code of Constraint" in hand
    And Bob controls "Craw Wurm", 2 "Island"
    And Bob has "Counterspell" in hand
    When Alice casts "Code of Constraint" targeting "Craw Wurm"
    And Bob casts "Counterspell" targeting "Code of Constraint"
    And the stack resolves
    Then "Craw Wurm" is untapped

  @proves:code-of-constraint @ruling
  Scenario: A copy was not cast, so it taps nothing
    Given Alice controls 3 "Island", 2 "Mountain"
    And Alice has "Code of Constraint", "Fork" in hand
    And Bob controls "Craw Wurm", "Hill Giant"
    When Alice casts "Code of Constraint" targeting "Craw Wurm"
    And Alice casts "Fork" targeting "Code of Constraint"
    And the stack resolves
    And Alice answers "may" with yes
    And Alice answers "target" with "Hill Giant"
    Then "Hill Giant" is -1/3
    And "Hill Giant" is untapped
    And "Craw Wurm" is tapped

  @proves:code-of-constraint
  Scenario: The creature misses the untap step of whoever controls it by then
    Given Alice controls 3 "Island", 9 "Island"
    And Alice has "Code of Constraint", "Dominate" in hand
    And Bob controls "Craw Wurm"
    When Alice casts "Code of Constraint" targeting "Craw Wurm"
    And the stack resolves
    And Alice casts "Dominate" with X=6 targeting "Craw Wurm"
    And the stack resolves
    And the game advances to Alice's upkeep
    Then "Craw Wurm" is tapped

  @proves:code-of-constraint
  Scenario: Outside her main phase it holds no tapped creature down
    Given it is Alice's end step
    And Alice controls 3 "Island"
    And Alice has "Code of Constraint" in hand
    And Bob controls tapped "Craw Wurm"
    When Alice casts "Code of Constraint" targeting "Craw Wurm"
    And the turn ends
    Then "Craw Wurm" is untapped
