Feature: Hardened Scales

  @proves:hardened-scales
  Scenario: Only +1/+1 counters on her creatures get one more
    Given the card:
      """
      CARD Test Gift
      COST 0
      TYPE Instant
      SPELL
        target $receiver, permanent | player
        put-counters 1, +1/+1, $receiver
      END
      """
    And the card:
      """
      CARD Test Charge
      COST 0
      TYPE Instant
      SPELL
        target $receiver, permanent | player
        put-counters 1, charge, $receiver
      END
      """
    And Alice controls "Hardened Scales", "Grizzly Bears", "Forest"
    And Bob controls "Hill Giant"
    And Bob has 3 "Test Gift", "Test Charge" in hand
    When Bob casts "Test Gift" targeting "Grizzly Bears"
    And Bob casts "Test Gift" targeting "Hill Giant"
    And Bob casts "Test Gift" targeting "Forest"
    And Bob casts "Test Charge" targeting "Grizzly Bears"
    And the stack resolves
    Then "Grizzly Bears" has 2 +1/+1 counters
    And "Hill Giant" has 1 +1/+1 counter
    And "Forest" has 1 +1/+1 counter
    And "Grizzly Bears" has 1 charge counter

  @proves:hardened-scales @ruling
  Scenario: Each of them adds one
    Given Alice controls 2 "Hardened Scales", "Greenbelt Guardian", 4 "Forest"
    When Alice activates ability 2 of "Greenbelt Guardian"
    And the stack resolves
    Then "Greenbelt Guardian" has 5 +1/+1 counters

  @proves:hardened-scales @ruling
  Scenario: A creature that enters with counters gets one more
    Given Alice controls "Hardened Scales", 4 "Mountain"
    And Alice has "Rock Hydra" in hand
    When Alice casts "Rock Hydra" with X=2
    And the stack resolves
    Then "Rock Hydra" has 3 +1/+1 counters

  @proves:hardened-scales @ruling @cr:616.1
  Scenario Outline: The creature's controller orders it with Doubling Season
    Given Alice controls "Hardened Scales", "Doubling Season", "Grizzly Bears"
    And Bob controls "Plains"
    And Bob has "Fleeting Flight" in hand
    When Bob casts "Fleeting Flight" targeting "Grizzly Bears"
    And the stack resolves
    And Alice answers "replacement" with "<first>"
    Then "Grizzly Bears" has <total> +1/+1 counters

    Examples:
      | first           | total |
      | Hardened Scales | 4     |
      | Doubling Season | 3     |
