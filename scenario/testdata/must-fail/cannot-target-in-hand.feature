# message names: Then Alice cannot cast "Terror" targeting "Grizzly Bears" in hand because of target
Feature: This must fail

  Scenario: The refusal has nothing to do with the card
    Given Alice controls "Mountain", 2 "Swamp"
    And Alice has "Lightning Bolt", "Terror", "Mox Ruby" in hand
    And Bob has "Grizzly Bears" in hand
    Then Alice cannot cast "Terror" targeting "Grizzly Bears" because of target
