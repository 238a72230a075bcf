Feature: Counters in English

  @cr:122.8
  Scenario: A creature that has died gives as many counters of each kind as it had
    Given the card:
      """
      CARD Test Heir
      COST 0
      TYPE Creature
      SUB Ox
      PT 0/1
      ORACLE When this creature dies, put its counters on target creature you control.
      ORACLE Sacrifice this creature: You gain 1 life.
      END
      """
    And Alice controls "Test Heir", "Grizzly Bears"
    And "Test Heir" has 2 +1/+1 counters
    And "Test Heir" has 1 flying counters
    When Alice activates "Test Heir"
    And the stack resolves
    Then "Grizzly Bears" is 4/4
    And "Grizzly Bears" has flying

  Scenario: Each kind is doubled on each permanent
    Given the card:
      """
      CARD Test Skate
      COST 0
      TYPE Sorcery
      ORACLE Double the number of each kind of counter on any number of target permanents.
      END
      """
    And Alice controls "Grizzly Bears", "Hill Giant"
    And Alice has "Test Skate" in hand
    And "Grizzly Bears" has 2 +1/+1 counters
    And "Grizzly Bears" has 1 stun counters
    And "Hill Giant" has 3 +1/+1 counters
    When Alice casts "Test Skate" targeting "Grizzly Bears", "Hill Giant"
    And the stack resolves
    Then "Grizzly Bears" is 6/6
    And "Grizzly Bears" has 2 stun counters
    And "Hill Giant" is 9/9

  @cr:122.5
  Scenario: The player picks the kind of the counter that moves
    Given the card:
      """
      CARD Test Nest
      COST 0
      TYPE Artifact
      ORACLE {0}: Move a counter from target creature onto a second target creature.
      END
      """
    And Alice controls "Test Nest", "Grizzly Bears", "Hill Giant"
    And "Grizzly Bears" has 2 +1/+1 counters
    And "Grizzly Bears" has 1 flying counters
    When Alice activates "Test Nest" targeting "Grizzly Bears", "Hill Giant"
    And the top of the stack resolves
    And Alice answers "type" with "flying"
    Then "Hill Giant" has flying
    And "Grizzly Bears" does not have flying
    And "Grizzly Bears" is 4/4

  Scenario: Up to three counters are removed, of kinds in any mix
    Given the card:
      """
      CARD Test Strip
      COST 0
      TYPE Instant
      ORACLE Remove up to three counters from target creature. You gain 1 life for each counter removed this way.
      END
      """
    And Alice has "Test Strip" in hand
    And Bob controls "Grizzly Bears"
    And "Grizzly Bears" has 4 +1/+1 counters
    And "Grizzly Bears" has 1 flying counters
    When Alice casts "Test Strip" targeting "Grizzly Bears"
    And the top of the stack resolves
    And Alice answers "type" with "flying"
    Then Alice is asked "number" with options 0, 1, 2
    When Alice answers "number" with 2
    Then "Grizzly Bears" is 4/4
    And Alice has 23 life

  Scenario: A cost takes counters from among several of the payer's creatures, and none of another player's
    Given the card:
      """
      CARD Test Sage
      COST 0
      TYPE Artifact
      ORACLE Remove two +1/+1 counters from among creatures you control: You gain 1 life.
      END
      """
    And Alice controls "Test Sage", "Grizzly Bears", "Hill Giant"
    And Bob controls "Craw Wurm"
    And "Grizzly Bears" has 1 +1/+1 counters
    And "Hill Giant" has 2 +1/+1 counters
    And "Craw Wurm" has 5 +1/+1 counters
    And Alice will answer "number" with 1
    When Alice activates "Test Sage"
    And the stack resolves
    Then "Grizzly Bears" is 2/2
    And "Hill Giant" is 4/4
    And Alice cannot activate "Test Sage" because of cost

  Scenario: A cost that removes all counters remembers how many
    Given the card:
      """
      CARD Test Bottle
      COST 0
      TYPE Artifact
      ORACLE Remove all charge counters from this artifact: You gain 2 life for each charge counter removed this way.
      END
      """
    And Alice controls "Test Bottle"
    And "Test Bottle" has 3 charge counters
    When Alice activates "Test Bottle"
    Then "Test Bottle" has no counters
    When the stack resolves
    Then Alice has 26 life

  Scenario: A loyalty cost of X can be no more than the loyalty
    Given the card:
      """
      CARD Test Walker
      COST 0
      TYPE Planeswalker
      LOYALTY 4
      ORACLE -X: Test Walker deals X damage to each opponent.
      END
      """
    And Alice controls "Test Walker"
    Then Alice cannot activate "Test Walker" with X=5 because of cost
    When Alice activates "Test Walker" with X=3
    And the stack resolves
    Then Bob has 17 life
    And "Test Walker" has 1 loyalty

  Scenario: What follows "if you do" needs a counter to have come off
    Given the card:
      """
      CARD Test Pole
      COST 0
      TYPE Artifact
      ORACLE {0}: Remove a bait counter from this artifact. If you do, you gain 1 life.
      END
      """
    And Alice controls "Test Pole"
    And "Test Pole" has 1 bait counters
    When Alice activates "Test Pole"
    And the stack resolves
    And Alice activates "Test Pole"
    And the stack resolves
    Then Alice has 21 life
