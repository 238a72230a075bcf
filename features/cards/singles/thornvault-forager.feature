Feature: Thornvault Forager

  @proves:thornvault-forager
  Scenario: It taps for one green mana
    Given Alice controls "Thornvault Forager"
    Then Alice can tap "Thornvault Forager" for {G}
    When Alice taps "Thornvault Forager" for {G}
    Then Alice has {G} in her mana pool
    And Bob has no mana in his mana pool
    And "Thornvault Forager" is tapped

  @proves:thornvault-forager
  Scenario: Three cards from the graveyard pay for two mana
    Given Alice controls "Thornvault Forager", "Corpseberry Cultivator"
    And Alice has 3 "Shock" in graveyard
    Then Alice can tap "Thornvault Forager" for {W}{U}
    When Alice taps "Thornvault Forager" for {W}{U}
    Then Alice has {W}{U} in her mana pool
    And Bob has no mana in his mana pool
    And "Thornvault Forager" is tapped
    And Alice has 3 "Shock" in exile
    And the stack is "Corpseberry Cultivator"

  @proves:thornvault-forager
  Scenario: A Food pays for two mana
    Given Alice controls "Thornvault Forager", "Corpseberry Cultivator", "Food Token of Bake into a Pie"
    Then Alice can tap "Thornvault Forager" for {B}{R}
    When Alice taps "Thornvault Forager" for {B}{R}
    Then Alice has {B}{R} in her mana pool
    And Bob has no mana in his mana pool
    And "Thornvault Forager" is tapped
    And Alice controls no "Food Token"
    And the stack is "Corpseberry Cultivator"

  @proves:thornvault-forager
  Scenario: Two cards and no Food are not enough
    Given Alice controls "Thornvault Forager"
    And Alice has 2 "Shock" in graveyard
    And Bob has "Shock" in graveyard
    Then Alice cannot tap "Thornvault Forager" for {W}{U} because of cost

  @proves:thornvault-forager
  Scenario: Its third ability finds a Squirrel
    Given it is Bob's upkeep
    And Alice controls "Thornvault Forager", 4 "Forest"
    And Alice has "Grizzly Bears", "Frog-Squirrels" on top of her library
    And Bob has "Corpseberry Cultivator" on top of his library
    Then Alice can activate ability 3 of "Thornvault Forager"
    When Alice activates ability 3 of "Thornvault Forager"
    Then Alice controls 4 tapped lands
    And "Thornvault Forager" is tapped
    When the stack resolves
    Then Alice is asked "search" with options "Frog-Squirrels"
    When Alice answers "search" with "Frog-Squirrels"
    Then Alice has "Frog-Squirrels" in hand
    And "Frog-Squirrels" was revealed
    And Alice's library was shuffled
    And Bob's library was not shuffled
