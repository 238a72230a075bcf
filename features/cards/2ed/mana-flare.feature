Feature: Mana Flare

  @proves:mana-flare @cr:605.1b
  Scenario: Each player's lands give one more of the same mana, at once
    Given Alice controls "Mana Flare", "Taiga", "Sol Ring"
    And Bob controls "Island"
    When Alice taps "Taiga" for {G}
    And Alice taps "Sol Ring" for {C}{C}
    And Bob taps "Island" for {U}
    Then Alice has {G}{G}{C}{C} in her mana pool
    And Bob has {U}{U} in his mana pool
    And the stack is empty

  @proves:mana-flare @ruling
  Scenario: Colorless is a type of mana too
    Given Alice controls "Mana Flare", "Inventors' Fair"
    When Alice taps "Inventors' Fair" for {C}
    Then Alice has {C}{C} in her mana pool

  @proves:mana-flare @ruling
  Scenario: A land that makes two types gives one more, of the player's choice
    Given Alice controls "Mana Flare", "Simic Growth Chamber"
    When Alice taps "Simic Growth Chamber" for {U}{G}
    And Alice answers "color" with green
    Then Alice has {U}{G}{G} in her mana pool

  @proves:mana-flare @ruling
  Scenario: The extra mana carries none of the land's restrictions
    Given Alice controls "Mana Flare", "Ancient Ziggurat"
    And Alice has 2 "Lightning Bolt" in hand
    When Alice taps "Ancient Ziggurat" for {R}
    And Alice casts "Lightning Bolt" targeting Bob
    And the stack resolves
    Then Bob has 17 life
    And Alice cannot cast "Lightning Bolt" because of cost

  @proves:mana-flare
  Scenario: It doesn't repeat the mana that Wild Growth adds
    Given Alice controls "Mana Flare", "Island", "Wild Growth"
    And "Wild Growth" is attached to "Island"
    When Alice taps "Island" for {U}
    Then Alice has {U}{U}{G} in her mana pool

  @proves:mana-flare
  Scenario: A land tapped for something else gives nothing
    Given Alice controls "Mana Flare", "Icy Manipulator"
    And Alice has {C} in her mana pool
    And Bob controls "Island"
    When Alice activates "Icy Manipulator" targeting "Island"
    And the stack resolves
    Then Bob has no mana in his mana pool
    And Alice has no mana in her mana pool

  @proves:mana-flare
  Scenario: The land's controller gets the mana, not its owner
    Given Bob controls "Mana Flare"
    And Alice controls "Forest"
    And "Forest" is owned by Bob
    When Alice taps "Forest" for {G}
    Then Alice has {G}{G} in her mana pool
    And Bob has no mana in his mana pool
