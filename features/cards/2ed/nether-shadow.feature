Feature: Nether Shadow

  @proves:nether-shadow @ruling
  Scenario: Under three creature cards it may return, with no spell to counter, and attack at once
    Given it is Bob's end step
    And Alice has "Nether Shadow", "Gray Ogre", "Hill Giant", "Craw Wurm" in graveyard
    And Bob has "Counterspell" in hand
    And Bob controls 2 "Island"
    When the game advances to Alice's upkeep
    Then Bob cannot cast "Counterspell" because of target
    When the stack resolves
    And Alice answers "may" with yes
    Then Alice controls "Nether Shadow"
    And Alice has 3 cards in graveyard
    And Alice can attack with "Nether Shadow"

  @proves:nether-shadow
  Scenario: It may stay where it is, and doesn't trigger in the opponent's upkeep
    Given it is Bob's end step
    And Alice has "Nether Shadow", 4 "Gray Ogre" in graveyard
    When the game advances to Alice's upkeep
    And the stack resolves
    And Alice answers "may" with no
    And the game advances to Bob's upkeep
    Then Alice has "Nether Shadow" in graveyard
    And the stack is empty

  @proves:nether-shadow @ruling
  Scenario: Cards below it, noncreature cards and the other graveyard don't count
    Given it is Bob's end step
    And Alice has "Craw Wurm", "Nether Shadow", "Gray Ogre", "Forest", "Hill Giant" in graveyard
    And Bob has 3 "Grizzly Bears" in graveyard
    When the game advances to Alice's upkeep
    Then the stack is empty

  @proves:nether-shadow @cr:603.4
  Scenario: The count is checked again on resolution
    Given it is Bob's end step
    And Alice has "Nether Shadow", 2 "Gray Ogre", "Hill Giant" in graveyard
    And Bob controls "Swamp"
    And Bob has "Fade from Memory" in hand
    When the game advances to Alice's upkeep
    And Bob casts "Fade from Memory" targeting "Hill Giant"
    And the stack resolves
    Then Alice has "Nether Shadow" in graveyard
    And Alice was never asked "may"

  @proves:nether-shadow @ruling
  Scenario: Of four Shadows only the lowest returns in one upkeep
    Given it is Bob's end step
    And Alice has 4 "Nether Shadow" in graveyard
    And Alice will answer "may" with yes
    When the game advances to Alice's precombat main
    Then Alice controls 1 "Nether Shadow"
    And Alice has 3 "Nether Shadow" in graveyard

  @proves:nether-shadow @ruling @cr:404.3
  Scenario: Its owner orders creatures that die together, and the sorcery lands on top
    Given Alice controls 2 "Gray Ogre", "Hill Giant", "Nether Shadow", 4 "Plains"
    And Alice has "Wrath of God" in hand
    And Alice will answer "order-cards" with "Hill Giant", "Gray Ogre", "Gray Ogre", "Nether Shadow"
    And Alice will answer "may" with yes
    When Alice casts "Wrath of God"
    And the stack resolves
    Then Alice has "Wrath of God", "Hill Giant", "Gray Ogre", "Gray Ogre", "Nether Shadow" on top of her graveyard
    When the game advances to Alice's upkeep
    And the stack resolves
    Then Alice controls "Nether Shadow"

  @proves:nether-shadow @ruling
  Scenario: An Aura reaches the graveyard after the creature that it was on
    Given Alice controls "Unholy Strength", "Nether Shadow", "Mountain"
    And "Unholy Strength" is attached to "Nether Shadow"
    And Alice has "Lightning Bolt" in hand
    When Alice casts "Lightning Bolt" targeting "Nether Shadow"
    And the stack resolves
    Then Alice has "Unholy Strength", "Nether Shadow", "Lightning Bolt" on top of her graveyard

  @proves:nether-shadow @ruling
  Scenario: Its owner orders it and its Aura when they are destroyed together
    Given Alice controls "Nether Shadow", "Unholy Strength", "Swamp"
    And "Unholy Strength" is attached to "Nether Shadow"
    And Bob controls "Nevinyrral's Disk", "Forest"
    And Alice will answer "order-cards" with "Nether Shadow", "Unholy Strength"
    When Bob activates "Nevinyrral's Disk"
    And the stack resolves
    Then Alice has "Nether Shadow", "Unholy Strength" on top of her graveyard

  @proves:nether-shadow @ruling
  Scenario: Ordering later arrivals leaves it in its place below them
    Given Alice has "Nether Shadow" in graveyard
    And Alice controls "Gray Ogre", "Hill Giant", 4 "Plains"
    And Alice has "Wrath of God" in hand
    And Alice will answer "order-cards" with "Gray Ogre", "Hill Giant"
    When Alice casts "Wrath of God"
    And the stack resolves
    Then Alice has "Wrath of God", "Gray Ogre", "Hill Giant", "Nether Shadow" on top of her graveyard

  @proves:nether-shadow @cr:603.4
  Scenario: It stays if a card above it leaves in response
    Given it is Bob's end step
    And Alice has "Nether Shadow", "Grizzly Bears", "Hill Giant", "Craw Wurm" in graveyard
    And Bob controls "Swamp"
    And Bob has "Fade from Memory" in hand
    When the game advances to Alice's upkeep
    Then the stack is "Nether Shadow"
    When Bob casts "Fade from Memory" targeting "Craw Wurm"
    And the stack resolves
    Then Alice has priority
    And Alice was never asked "may"
    And Alice has "Nether Shadow" in graveyard
