# message names: say whose it is: Then Bob cannot cast Alice's "Lightning Bolt" targeting Alice
Feature: This must fail

  Scenario: The refusal has nothing to do with the card
    Given Alice controls "Mountain", 2 "Swamp"
    And Alice has "Lightning Bolt", "Terror", "Mox Ruby" in hand
    And Bob has "Grizzly Bears" in hand
    Then Bob cannot cast "Lightning Bolt" targeting Alice
