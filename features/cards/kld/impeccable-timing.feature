@proves:impeccable-timing
Feature: Impeccable Timing

  Scenario: It hits an attacker or a blocker, and nothing outside combat
    Given Alice controls "Craw Wurm", "Grizzly Bears", 2 "Plains"
    And Bob controls "Wall of Stone"
    And Alice has "Impeccable Timing" in hand
    When Alice attacks with "Craw Wurm"
    And Bob blocks "Craw Wurm" with "Wall of Stone"
    Then Alice cannot cast "Impeccable Timing" targeting "Grizzly Bears" because of target
    And Alice can cast "Impeccable Timing" targeting "Craw Wurm"
    When Alice casts "Impeccable Timing" targeting "Wall of Stone"
    And the stack resolves
    Then "Wall of Stone" has 3 damage
    And it is Alice's declare blockers step
