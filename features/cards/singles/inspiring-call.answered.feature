Feature: Inspiring Call

  @answered @model-labelled @proves:inspiring-call
  Scenario: After Alice casts Inspiring Call, Grizzly Bears does not have indestructible by Bob's upkeep
    Given Alice controls 3 "Forest", "Fountain of Youth", "Grizzly Bears", "Scathe Zombies"
    And Alice has "Inspiring Call" in hand
    And Bob controls "Scathe Zombies"
    And "Fountain of Youth" has 1 +1/+1 counter
    And "Grizzly Bears" has 2 +1/+1 counters
    And Bob's "Scathe Zombies" has 2 +1/+1 counters
    And Alice's "Scathe Zombies" has 1 +1/+1 counter
    When Alice casts "Inspiring Call"
    And the stack resolves
    Then Alice has 2 cards in hand
    And "Grizzly Bears" has indestructible
    And Bob has 0 cards in hand
    When the game advances to Bob's upkeep
    Then "Grizzly Bears" does not have indestructible

  @answered @model-labelled @proves:inspiring-call
  Scenario: After Alice casts Inspiring Call, Scathe Zombies does not have indestructible
    Given Alice controls 3 "Forest", "Scathe Zombies"
    And Alice has "Inspiring Call" in hand
    And "Scathe Zombies" has 2 charge counters
    When Alice casts "Inspiring Call"
    And the stack resolves
    Then "Scathe Zombies" does not have indestructible
