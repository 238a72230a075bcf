Feature: Merged permanents with unusual parts

  @cr:730.2e @cr:730.1 @cr:608.3d
  Scenario: A card on top of a face-down creature makes it face up, without turning it up
    Given Alice has "Soul Summons", "Vulpikeet" in hand
    And Alice has "Hill Giant" on top of her library
    And Alice controls 3 "Plains", "Mastery of the Unseen", 2 "Plains"
    And Alice will answer "mode" with 1
    When Alice casts "Soul Summons"
    And the stack resolves
    And Alice casts "Vulpikeet" using mutate targeting "Hill Giant"
    And the stack resolves
    Then "Vulpikeet" is face up
    And "Vulpikeet" is 3/4
    And Alice has 20 life
    And Alice controls 1 creature

  @cr:730.2e
  Scenario: A card under a face-down creature leaves it face down
    Given Alice has "Soul Summons", "Vulpikeet" in hand
    And Alice has "Hill Giant" on top of her library
    And Alice controls 3 "Plains", 2 "Plains"
    And Alice will answer "mode" with 2
    When Alice casts "Soul Summons"
    And the stack resolves
    And Alice casts "Vulpikeet" using mutate targeting "Hill Giant"
    And the stack resolves
    Then "Hill Giant" is face down
    And "Hill Giant" is 2/2
    And "Hill Giant" does not have flying

  @cr:730.2f
  Scenario: All parts of a merged permanent turn down and up together
    Given the card:
      """
      CARD Test Veil
      COST 0
      TYPE Instant
      SPELL
        target $x, creature
        turn-face-down $x
      END
      CARD Test Unveil
      COST 0
      TYPE Instant
      SPELL
        target $x, creature
        turn-face-up $x
      END
      """
    And Alice has "Test Veil", "Test Unveil", "Vulpikeet" in hand
    And Alice controls 3 "Plains", "Giant Spider"
    And Alice will answer "mode" with 1
    When Alice casts "Vulpikeet" using mutate targeting "Giant Spider"
    And the stack resolves
    And Alice casts "Test Veil" targeting "Vulpikeet"
    And the stack resolves
    Then "Giant Spider" has no abilities
    When Alice casts "Test Unveil" targeting "Giant Spider"
    And the stack resolves
    Then "Vulpikeet" has flying
    And "Vulpikeet" has reach

  @cr:730.2g
  Scenario: A face-down merged permanent with an instant in it stays face down
    Given the card:
      """
      CARD Test Veil
      COST 0
      TYPE Instant
      SPELL
        target $x, creature
        turn-face-down $x
      END
      CARD Test Unveil
      COST 0
      TYPE Instant
      SPELL
        target $x, creature
        turn-face-up $x
      END
      """
    And Alice has "Soul Summons", "Test Veil", "Test Unveil", "Vulpikeet" in hand
    And Alice has "Shock" on top of her library
    And Alice controls 3 "Plains", "Aphetto Runecaster", 2 "Plains"
    And Alice will answer "mode" with 1
    When Alice casts "Soul Summons"
    And the stack resolves
    And Alice casts "Vulpikeet" using mutate targeting "Shock"
    And the stack resolves
    And Alice casts "Test Veil" targeting "Vulpikeet"
    And the stack resolves
    And Alice casts "Test Unveil" targeting "Shock"
    And the stack resolves
    Then "Shock" is face down
    And Alice has 20 life

  @cr:730.2h
  Scenario: A flip card underneath gives its flipped abilities
    Given Alice controls "Akki Lavarunner", 3 "Plains"
    And Alice has "Vulpikeet" in hand
    And Alice will answer "mode" with 1
    When Alice casts "Vulpikeet" using mutate targeting "Akki Lavarunner"
    And the stack resolves
    And Alice attacks with "Vulpikeet"
    And combat ends
    Then "Vulpikeet" has protection from red
    And "Vulpikeet" does not have haste

  @cr:730.2i
  Scenario: A double-faced card underneath turns over
    Given the card:
      """
      CARD Test Front // Test Back
      LAYOUT transforming
      FACE Test Front
      COST 0
      TYPE Creature
      PT 2/2
      KEYWORD reach
      FACE Test Back
      TYPE Creature
      PT 4/4
      KEYWORD trample
      END
      CARD Test Flipper
      COST 0
      TYPE Instant
      SPELL
        target $x, permanent
        transform $x
      END
      """
    And Alice controls "Test Front", 3 "Plains"
    And Alice has "Vulpikeet", "Test Flipper" in hand
    And Alice will answer "mode" with 1
    When Alice casts "Vulpikeet" using mutate targeting "Test Front"
    And the stack resolves
    And Alice casts "Test Flipper" targeting "Vulpikeet"
    And the stack resolves
    Then "Vulpikeet" has trample
    And "Vulpikeet" does not have reach
    And "Vulpikeet" is 3/4

  @cr:730.2j
  Scenario: A double-faced card underneath keeps the permanent face up
    Given the card:
      """
      CARD Test Front // Test Back
      LAYOUT transforming
      FACE Test Front
      COST 0
      TYPE Creature
      PT 2/2
      KEYWORD reach
      FACE Test Back
      TYPE Creature
      PT 4/4
      KEYWORD trample
      END
      CARD Test Veil
      COST 0
      TYPE Instant
      SPELL
        target $x, creature
        turn-face-down $x
      END
      """
    And Alice controls "Test Front", 3 "Plains"
    And Alice has "Vulpikeet", "Test Veil" in hand
    And Alice will answer "mode" with 1
    When Alice casts "Vulpikeet" using mutate targeting "Test Front"
    And the stack resolves
    And Alice casts "Test Veil" targeting "Vulpikeet"
    And the stack resolves
    Then "Vulpikeet" is face up
    And "Vulpikeet" has reach

  @cr:730.3d
  Scenario: One replacement sends every part the same way
    Given the card:
      """
      CARD Test Net
      COST 0
      TYPE Enchantment
      STATIC
        reroute dies(creature), hand
      END
      """
    And Alice controls "Grizzly Bears", 3 "Plains", "Test Net"
    And Alice has "Vulpikeet" in hand
    And Bob controls "Rest in Peace"
    And Bob controls 3 "Swamp"
    And Bob has "Murder" in hand
    And Alice will answer "mode" with 1
    And Alice will answer "replacement" with "Test Net"
    When Alice casts "Vulpikeet" using mutate targeting "Grizzly Bears"
    And the stack resolves
    And Bob casts "Murder" targeting "Vulpikeet"
    And the stack resolves
    Then Alice has "Vulpikeet", "Grizzly Bears" in hand

  @cr:730.2j
  Scenario: A double-faced card that mutates onto a creature keeps it face up
    Given the card:
      """
      CARD Test Front // Test Back
      LAYOUT transforming
      FACE Test Front
      COST 0
      TYPE Creature
      PT 2/2
      KEYWORD mutate({0})
      FACE Test Back
      TYPE Creature
      PT 4/4
      KEYWORD trample
      END
      CARD Test Veil
      COST 0
      TYPE Instant
      SPELL
        target $x, creature
        turn-face-down $x
      END
      """
    And Alice controls "Giant Spider"
    And Alice has "Test Front", "Test Veil" in hand
    And Alice will answer "mode" with 2
    When Alice casts "Test Front" using mutate targeting "Giant Spider"
    And the stack resolves
    And Alice casts "Test Veil" targeting "Giant Spider"
    And the stack resolves
    Then "Giant Spider" is face up
