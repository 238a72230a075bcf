Feature: Power Sink

  @proves:power-sink @ruling
  Scenario: Paying X lets the spell resolve, and any mana will do
    Given Alice controls "Mountain"
    And Alice has "Lightning Bolt" in hand
    And Alice controls "Sol Ring", "Prodigal Sorcerer"
    And Bob controls 3 "Island"
    And Bob has "Power Sink" in hand
    When Alice activates "Prodigal Sorcerer" targeting Alice
    And Alice casts "Lightning Bolt" targeting Bob
    Then Bob cannot cast "Power Sink" with X=2 targeting "Prodigal Sorcerer" because of target
    When Bob casts "Power Sink" with X=2 targeting "Lightning Bolt"
    And the stack resolves
    Then Alice is asked "may"
    When Alice answers "may" with yes
    Then Bob has 17 life
    And Alice controls tapped "Sol Ring"

  @proves:power-sink
  Scenario: Otherwise the spell is countered, and its controller's lands are tapped and her mana lost
    Given Alice controls "Mountain"
    And Alice has "Lightning Bolt" in hand
    And Alice controls "Sol Ring", "Forest"
    And Bob controls 4 "Island"
    And Bob has "Power Sink" in hand
    And Bob controls "Plains"
    When Alice casts "Lightning Bolt" targeting Bob
    And Alice taps "Forest" for {G}
    And Bob casts "Power Sink" with X=2 targeting "Lightning Bolt"
    And Bob taps "Island" for {U}
    And the stack resolves
    And Alice answers "may" with no
    Then Bob has 20 life
    And Alice has "Lightning Bolt" in graveyard
    And Alice has no mana in her mana pool
    And Bob has {U} in his mana pool
    And "Sol Ring" is untapped
    And "Plains" is untapped

  @proves:power-sink @ruling
  Scenario: Only lands with mana abilities are tapped, and not for mana
    Given Alice controls "Mountain"
    And Alice has "Lightning Bolt" in hand
    And Alice controls "Maze of Ith", "Forest", "Wild Growth", "Manabarbs"
    And "Wild Growth" is attached to "Forest"
    And Alice has {R} in her mana pool
    And Bob has "Power Sink" in hand
    And Bob has {U}{U} in his mana pool
    When Alice casts "Lightning Bolt" targeting Bob
    And Bob casts "Power Sink" with X=1 targeting "Lightning Bolt"
    And the stack resolves
    And Alice answers "may" with no
    Then "Forest" is tapped
    And "Maze of Ith" is untapped
    And Alice has 20 life
    And Alice has no mana in her mana pool

  @proves:power-sink @ruling
  Scenario: A land that was given a mana ability is tapped
    Given Alice controls "Mountain"
    And Alice has "Lightning Bolt" in hand
    And Alice controls "Maze of Ith", "Evil Presence"
    And "Evil Presence" is attached to "Maze of Ith"
    And Bob controls 3 "Island"
    And Bob has "Power Sink" in hand
    When Alice casts "Lightning Bolt" targeting Bob
    And Bob casts "Power Sink" with X=2 targeting "Lightning Bolt"
    And the stack resolves
    Then "Maze of Ith" is tapped
    And Bob has 20 life

  @proves:power-sink
  Scenario: With X of 0 the player may still decline
    Given Alice controls 2 "Mountain"
    And Alice has "Lightning Bolt" in hand
    And Bob controls "Island"
    And Bob has "Power Sink" in hand
    When Alice casts "Lightning Bolt" targeting Bob
    And Bob casts "Power Sink" with X=0 targeting "Lightning Bolt"
    And the stack resolves
    And Alice answers "may" with no
    Then Bob has 20 life
    And Alice controls 2 tapped "Mountain"

  @proves:power-sink
  Scenario: The spell's controller is asked and pays the price, not its owner
    Given the card:
      """
      CARD Test Loan
      TYPE Enchantment
      STATIC
        may-play you, in(exile)
      END
      """
    And Alice controls "Test Loan", "Forest"
    And Alice has {R}{G} in her mana pool
    And Bob has "Lightning Bolt" in exile
    And Bob has "Power Sink" in hand
    And Bob controls 2 "Island", "Plains"
    When Alice casts "Lightning Bolt" targeting Bob
    And Bob casts "Power Sink" with X=1 targeting "Lightning Bolt" paying with "Island", "Island"
    And the stack resolves
    Then Alice is asked "may"
    When Alice answers "may" with no
    Then "Forest" is tapped
    And "Plains" is untapped
    And Alice has no mana in her mana pool
    And Bob has 20 life

  @proves:power-sink
  Scenario: A player who pays keeps the rest of her mana
    Given Alice has {R}{R}{R} in her mana pool
    And Alice has "Lightning Bolt" in hand
    And Bob has "Power Sink" in hand
    And Bob controls 2 "Island"
    When Alice casts "Lightning Bolt" targeting Bob
    And Bob casts "Power Sink" with X=1 targeting "Lightning Bolt"
    And the stack resolves
    And Alice answers "may" with yes
    Then Alice has {R} in her mana pool
    And Bob has 17 life

  @proves:power-sink
  Scenario: Another spell on the stack is not countered
    Given Alice controls "Mountain", "Forest"
    And Alice has "Lightning Bolt", "Fog" in hand
    And Bob controls 2 "Island"
    And Bob has "Power Sink" in hand
    When Alice casts "Lightning Bolt" targeting Bob
    And Alice casts "Fog"
    And Bob casts "Power Sink" with X=1 targeting "Fog"
    And the top of the stack resolves
    Then the stack is "Lightning Bolt"
    And Alice has "Fog" in graveyard
