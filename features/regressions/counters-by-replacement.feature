Feature: Counters that a replacement effect adds to

  @cr:614.16
  Scenario: Once Pir has added to the counters of a loyalty cost, Doubling Season doubles them
    Given Alice controls "Doubling Season", "Pir, Imaginative Rascal", "Jace Beleren"
    And "Jace Beleren" has 3 loyalty
    When Alice activates ability 1 of "Jace Beleren"
    And the stack resolves
    Then "Jace Beleren" has 9 loyalty

  @cr:613.1b
  Scenario: Each of two players gets back a creature of their own at once
    Given Alice controls "Trostani Discordant", 4 "Mountain"
    And Alice has "Act of Treason" in hand
    And Bob controls "Grizzly Bears"
    When Alice casts "Act of Treason" targeting "Grizzly Bears"
    And the game advances to Alice's end step
    And the stack resolves
    Then Bob controls "Grizzly Bears"
    And Alice controls "Trostani Discordant"
