@proves:wild-growth
Feature: Wild Growth

  Scenario: The enchanted land's controller gets an extra green mana at once
    Given Alice controls "Forest", "Grizzly Bears"
    And Alice has "Wild Growth" in hand
    And Bob controls "Island", "Swamp"
    Then Alice cannot cast "Wild Growth" targeting "Grizzly Bears" because of target
    When Alice casts "Wild Growth" targeting "Island"
    And the stack resolves
    And Bob taps "Swamp" for {B}
    And Bob taps "Island" for {U}
    Then Bob has {U}{B}{G} in his mana pool
    And Alice has no mana in her mana pool
    And the stack is empty

  Scenario: It helps to pay for a spell
    Given Alice controls "Island", "Wild Growth"
    And "Wild Growth" is attached to "Island"
    And Alice has "Grizzly Bears" in hand
    When Alice casts "Grizzly Bears"
    And the stack resolves
    Then Alice controls "Grizzly Bears"
    And Bob has no mana in his mana pool

  Scenario: Tapping the land for another reason gives nothing
    Given Alice controls "Island", "Wild Growth", "Icy Manipulator"
    And "Wild Growth" is attached to "Island"
    And Alice has {C} in her mana pool
    When Alice activates "Icy Manipulator" targeting "Island"
    And the stack resolves
    Then Alice has no mana in her mana pool

  @ruling
  Scenario: The extra mana is not the land's, so Mana Flare doesn't offer it
    Given Alice controls "Island", "Wild Growth", "Mana Flare"
    And "Wild Growth" is attached to "Island"
    When Alice taps "Island" for {U}
    Then Alice has {U}{U}{G} in her mana pool

  @proves:wild-growth
  Scenario: The land's controller gets the mana, not its owner
    Given Bob controls "Wild Growth"
    And Alice controls "Forest"
    And "Forest" is owned by Bob
    And "Wild Growth" is attached to "Forest"
    When Alice taps "Forest" for {G}
    Then Alice has {G}{G} in her mana pool
    And Bob has no mana in his mana pool
