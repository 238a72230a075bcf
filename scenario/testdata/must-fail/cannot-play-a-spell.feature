# message names: this verb never fits "Mox Ruby"
Feature: This must fail

  Scenario: The refusal has nothing to do with the card
    Given Alice controls "Mountain", 2 "Swamp"
    And Alice has "Lightning Bolt", "Terror", "Mox Ruby" in hand
    And Bob has "Grizzly Bears" in hand
    Then Alice cannot play "Mox Ruby"
