Feature: What “it”, “another” and “the rest” mean in English

  Scenario: What is attacking is the creature of the trigger, and not the source
    Given the card:
      """
      CARD Test Herder
      COST 0
      TYPE Creature
      PT 1/1
      ORACLE Whenever a Bear you control attacks, this creature deals 5 damage to the player or planeswalker it's attacking.
      END
      """
    And Alice controls "Test Herder", "Grizzly Bears"
    When Alice attacks with "Grizzly Bears"
    And combat ends
    Then Bob has 13 life

  Scenario: After “this spell was kicked”, the spell deals the damage
    Given the card:
      """
      CARD Test Spark
      COST 0
      TYPE Sorcery
      ORACLE Kicker {0}
      ORACLE This spell deals 1 damage to target creature. If this spell was kicked, it deals 5 damage to that creature's controller.
      END
      """
    And Alice has "Test Spark" in hand
    And Bob controls "Vampire Nighthawk"
    When Alice casts "Test Spark" using kicker targeting "Vampire Nighthawk"
    And the stack resolves
    Then Bob has 15 life

  Scenario: A token that one case creates is not the card of the next case
    Given the card:
      """
      CARD Test Sieve
      COST 0
      TYPE Sorcery
      ORACLE Exile target card from a graveyard. If it's a land card, create a Clue token. If it's a nonland card, create a Food token.
      END
      """
    And Alice has "Test Sieve" in hand
    And Bob has "Terror" in graveyard
    When Alice casts "Test Sieve" targeting "Terror"
    And the stack resolves
    Then Alice controls 1 "Food"
    And Alice controls 1 artifact

  Scenario: A name is shared with another permanent than the one described
    Given the card:
      """
      CARD Test Loner
      COST 0
      TYPE Artifact
      ORACLE {0}: Tap target creature that doesn't have the same name as another permanent you control.
      END
      """
    And Alice controls "Test Loner", "Hill Giant", 2 "Grizzly Bears"
    Then Alice can activate "Test Loner" targeting "Hill Giant"
    And Alice cannot activate "Test Loner" targeting "Grizzly Bears" because of target

  Scenario: No card has no mana value
    Given the card:
      """
      CARD Test Probe
      COST 0
      TYPE Sorcery
      ORACLE Target opponent reveals their hand. You choose a creature card from it. Exile that card. If the card's mana value is 3 or less, you gain 5 life.
      END
      """
    And Alice has "Test Probe" in hand
    And Bob has "Terror" in hand
    When Alice casts "Test Probe" targeting Bob
    And the stack resolves
    Then Alice has 20 life

  Scenario: What goes to another owner is not returned to your hand
    Given the card:
      """
      CARD Test Tide
      COST 0
      TYPE Sorcery
      ORACLE Return all creatures to their owners' hands. You gain 5 life for each card returned to your hand this way.
      END
      """
    And Alice has "Test Tide" in hand
    And Alice controls "Grizzly Bears"
    And Bob controls "Hill Giant"
    When Alice casts "Test Tide"
    And the stack resolves
    Then Alice has 25 life

  Scenario: The rest of the revealed cards include those that were passed over
    Given the card:
      """
      CARD Test Dig
      COST 0
      TYPE Sorcery
      ORACLE Reveal cards from the top of your library until you reveal two land cards. Put any number of those land cards onto the battlefield, then put the rest of the revealed cards into your graveyard.
      END
      """
    And Alice has "Test Dig" in hand
    And Alice has "Forest", "Terror", "Island" on top of her library
    And Alice will answer "choose" with "Forest"
    When Alice casts "Test Dig"
    And the stack resolves
    Then Alice has "Terror", "Island" in graveyard
    And Alice controls "Forest"

  Scenario: An Aura whose host has died is a card in the graveyard
    Given the card:
      """
      CARD Test Fate
      COST 0
      TYPE Enchantment
      SUB Aura
      ORACLE Enchant creature
      ORACLE When enchanted creature dies, return this card to its owner's hand.
      END
      """
    And Alice has "Test Fate", "Lightning Bolt" in hand
    And Alice controls "Grizzly Bears", "Mountain"
    When Alice casts "Test Fate" targeting "Grizzly Bears"
    And the stack resolves
    And Alice casts "Lightning Bolt" targeting "Grizzly Bears"
    And the stack resolves
    Then Alice has "Test Fate" in hand

  Scenario: Each of those targets includes one that was not destroyed
    Given the card:
      """
      CARD Test Purge
      COST 0
      TYPE Sorcery
      ORACLE Destroy two target creatures. For each of those creatures, its controller gains 3 life.
      END
      """
    And Alice has "Test Purge" in hand
    And Bob controls "Grizzly Bears", "Darksteel Myr"
    When Alice casts "Test Purge" targeting "Grizzly Bears", "Darksteel Myr"
    And the stack resolves
    Then Bob has 26 life

  Scenario: Any number of revealed cards may be none
    Given the card:
      """
      CARD Test Roar
      COST 0
      TYPE Sorcery
      ORACLE Reveal any number of Dragon cards from your hand. When you do, you gain X plus 2 life, where X is the number of cards revealed this way.
      END
      """
    And Alice has "Test Roar" in hand
    When Alice casts "Test Roar"
    And the stack resolves
    Then Alice has 22 life

  Scenario: A zone said once for this card and another is where the ability works
    Given the card:
      """
      CARD Test Revenant
      COST 0
      TYPE Creature
      PT 1/1
      ORACLE Sacrifice a creature: Return this card and up to one other target creature card from your graveyard to the battlefield.
      END
      """
    And Alice has "Test Revenant", "Hill Giant" in graveyard
    And Alice controls "Grizzly Bears"
    When Alice activates "Test Revenant" targeting "Hill Giant"
    And the stack resolves
    Then Alice controls "Test Revenant", "Hill Giant"
