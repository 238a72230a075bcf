@proves:clockwork-beast
Feature: Clockwork Beast

  Scenario: It enters with seven counters, and other creatures with none
    Given Alice controls 8 "Forest"
    And Alice has "Clockwork Beast", "Grizzly Bears" in hand
    When Alice casts "Clockwork Beast"
    And the stack resolves
    And Alice casts "Grizzly Bears"
    And the stack resolves
    Then "Clockwork Beast" has 7 +1/+0 counters
    And "Clockwork Beast" is 7/4
    And "Grizzly Bears" is 2/2

  Scenario: It runs down at the end of a combat in which it attacked
    Given Alice controls "Clockwork Beast", "Grizzly Bears"
    And "Clockwork Beast" has 7 +1/+0 counters
    And "Clockwork Beast" has 1 +1/+1 counter
    And "Grizzly Bears" has 1 +1/+0 counter
    When Alice attacks with "Clockwork Beast"
    And the game advances to Alice's end of combat
    Then Bob has 12 life
    And "Clockwork Beast" has 7 +1/+0 counters
    When the stack resolves
    Then "Clockwork Beast" has 6 +1/+0 counters
    And "Clockwork Beast" has 1 +1/+1 counter
    And "Grizzly Bears" is 3/2

  @ruling
  Scenario: It runs down after blocking, even in a Fog
    Given Alice controls "Grizzly Bears", "Forest"
    And Alice has "Fog" in hand
    And Bob controls "Clockwork Beast"
    And "Clockwork Beast" has 7 +1/+0 counters
    When Alice attacks with "Grizzly Bears"
    And Bob blocks "Grizzly Bears" with "Clockwork Beast"
    And Alice casts "Fog"
    And combat ends
    Then "Clockwork Beast" has 6 +1/+0 counters

  Scenario: It keeps its counters if it stays out of the fight
    Given Alice controls "Clockwork Beast", "Grizzly Bears"
    And "Clockwork Beast" has 7 +1/+0 counters
    When Alice attacks with "Grizzly Bears"
    And combat ends
    Then "Clockwork Beast" has 7 +1/+0 counters

  @ruling
  Scenario: It can attack with no counters
    Given Alice controls "Clockwork Beast"
    Then Alice can attack with "Clockwork Beast"

  @ruling
  Scenario: Winding gives up to X counters
    Given it is Alice's upkeep
    And Alice controls "Clockwork Beast", "Grizzly Bears", 3 "Forest"
    And "Clockwork Beast" has 1 +1/+0 counter
    When Alice activates "Clockwork Beast" with X=3
    And the stack resolves
    Then Alice cannot answer "number" with 4
    And Alice can answer "number" with 3
    When Alice answers "number" with 2
    Then "Clockwork Beast" has 3 +1/+0 counters
    And "Clockwork Beast" is tapped
    And Alice controls 3 tapped "Forest"
    And "Grizzly Bears" is 2/2

  @ruling
  Scenario: Winding stops at seven
    Given it is Alice's upkeep
    And Alice controls "Clockwork Beast", "Grizzly Bears", 5 "Forest"
    And "Clockwork Beast" has 5 +1/+0 counters
    And "Clockwork Beast" has 1 +1/+1 counter
    And "Grizzly Bears" has 1 +1/+0 counter
    When Alice activates "Clockwork Beast" with X=5
    And the stack resolves
    Then Alice cannot answer "number" with 3
    When Alice answers "number" with 2
    Then "Clockwork Beast" has 7 +1/+0 counters

  @ruling
  Scenario: Other effects can take it past seven, and then winding does nothing
    Given the card:
      """
      CARD Etching
      COST 0
      TYPE Instant
      SPELL
        put-counters 2, +1/+0, creature
      END
      """
    And it is Alice's upkeep
    And Alice controls "Clockwork Beast", "Forest"
    And "Clockwork Beast" has 7 +1/+0 counters
    And Alice has "Etching" in hand
    When Alice casts "Etching"
    And the stack resolves
    And Alice activates "Clockwork Beast" with X=1
    And the stack resolves
    Then "Clockwork Beast" has 9 +1/+0 counters

  Scenario: It is wound only in its controller's upkeep
    Given Alice controls "Clockwork Beast"
    Then Alice cannot activate "Clockwork Beast" because of timing
    When the turn ends
    Then Alice cannot activate "Clockwork Beast" because of timing

  Scenario: Doubled counters still stop at seven
    Given it is Alice's upkeep
    And Alice controls "Clockwork Beast", "Doubling Season", 2 "Forest"
    And "Clockwork Beast" has 4 +1/+0 counters
    When Alice activates "Clockwork Beast" with X=2
    And the stack resolves
    And Alice answers "number" with 2
    Then "Clockwork Beast" has 7 +1/+0 counters

  @proves:clockwork-beast @cr:603.4
  Scenario: Nothing triggers after a combat that it sat out
    Given Alice controls "Clockwork Beast", "Grizzly Bears"
    And "Clockwork Beast" has 7 +1/+0 counters
    When Alice attacks with "Grizzly Bears"
    And the game advances to Alice's end of combat
    Then the stack is empty
    And "Clockwork Beast" triggered 0 times

  @proves:clockwork-beast @cr:614.1c
  Scenario: It enters with its counters, and no trigger is needed for that
    Given Alice has "Clockwork Beast" in hand
    And Alice has {C}{C}{C}{C}{C}{C} in her mana pool
    When Alice casts "Clockwork Beast"
    And the top of the stack resolves
    Then the stack is empty
    And "Clockwork Beast" has 7 +1/+0 counters
