Feature: Effects that last until an event, and choices that are made ahead

  Rule: Until an event

    Background:
      Given the card:
        """
        CARD Lent Strength
        COST 0
        TYPE Instant
        SPELL
          target $creature, creature
          lasting until(gains-life(opponent))
            affect $creature, boost(2, 2)
        END
        """
      And the card:
        """
        CARD Short Leave
        COST 0
        TYPE Instant
        SPELL
          target $creature, creature
          move $creature, exile, lasting: until(gains-life(opponent))
        END
        """
      And the card:
        """
        CARD Spring
        COST 0
        TYPE Artifact
        ACTIVATED {0}
          gain-life you, 1
        END
        """
      And Alice has "Lent Strength", "Short Leave" in hand
      And Alice controls "Grizzly Bears", "Spring" as "hers"
      And Bob controls "Spring" as "his"

    @cr:611.2a
    Scenario: An effect outlasts the turn, and ends with the next such event
      When Bob activates "his"
      And the stack resolves
      And Alice casts "Lent Strength" targeting "Grizzly Bears"
      And the turn ends
      And Alice activates "hers"
      And the stack resolves
      Then "Grizzly Bears" is 4/4
      When Bob activates "his"
      And the stack resolves
      Then "Grizzly Bears" is 2/2

    @cr:610.3 @cr:610.3c
    Scenario: A card comes back at once, without the stack
      When Alice casts "Short Leave" targeting "Grizzly Bears"
      And the stack resolves
      Then Alice has "Grizzly Bears" in exile
      When Bob activates "his"
      And the top of the stack resolves
      Then Alice controls "Grizzly Bears"
      And the stack is empty

    @cr:610.3a
    Scenario: Nothing moves if the event came while the spell waited
      When Alice casts "Short Leave" targeting "Grizzly Bears"
      And Bob activates "his"
      And the stack resolves
      Then "Grizzly Bears" is not summoning sick

  Rule: Giving something up later

    @cr:608.2d
    Scenario: What may not be sacrificed can't be picked to be sacrificed later
      Given the card:
        """
        CARD Slow Ruin
        COST 0
        TYPE Sorcery
        SPELL
          choose opponent, $doomed, (controlled-by(opponent) & permanent | in(hand, of: opponent)) & forfeitable
          gain-life you, 1
          sacrifice opponent, $doomed
          discard-cards $doomed
        END
        """
      And Alice has "Slow Ruin" in hand
      And Bob controls "Sigarda, Host of Herons"
      And Bob has "Shock", "Terror" in hand
      When Alice casts "Slow Ruin"
      And the stack resolves
      Then Bob is asked "choose" with options "Shock", "Terror"
      When Bob answers "choose" with "Shock"
      Then Bob has "Shock" in his graveyard

  Rule: Choices within costs

    @cr:509.1d @cr:107.4f
    Scenario: A Phyrexian symbol in a cost to block is paid with life
      Given the card:
        """
        CARD Toll Gate
        COST 0
        TYPE Artifact
        STATIC
          block-cost creature, {G/P}
        END
        """
      And Alice controls "Toll Gate", "Hill Giant"
      And Bob controls "Grizzly Bears", "Forest"
      When Alice attacks with "Hill Giant"
      And Bob blocks "Hill Giant" with "Grizzly Bears"
      And Bob answers "optional-cost" with 1
      And combat ends
      Then Bob has 18 life
      And "Forest" is untapped

    @cr:118.12a
    Scenario: A choice within a choice is asked once, among what can be paid
      Given the card:
        """
        CARD Three Tolls
        COST 0
        TYPE Sorcery
        SPELL
          unless opponent, one-of(life(2), one-of(discard, sacrifice(land)))
            draw you, 1
        END
        """
      And Alice has "Three Tolls" in hand
      And Bob controls "Forest"
      And Bob will answer "may" with yes
      When Alice casts "Three Tolls"
      And the stack resolves
      Then Bob is asked "mode" with options 1, 3
      When Bob answers "mode" with 3
      Then Bob has "Forest" in his graveyard
      And Alice has 0 cards in hand

  Rule: What was remembered, in an event

    @cr:607.2a @cr:400.7
    Scenario: A card that has left exile is no longer the exiled card to a trigger
      Given the card:
        """
        CARD Grudge Stone
        COST 0
        TYPE Artifact
        ACTIVATED {0}
          move in(graveyard), exile, as: @exiled
        ACTIVATED {0}
          move in(exile), graveyard
        TRIGGERED casts(player, shares-name(@exiled & in(exile)))
          gain-life you, 1
        END
        """
      And Alice controls "Grudge Stone"
      And Alice has "Ornithopter" in her graveyard
      And Alice has 2 "Ornithopter" in hand
      When Alice activates ability 1 of "Grudge Stone"
      And the stack resolves
      And Alice casts "Ornithopter"
      And the stack resolves
      Then Alice has 21 life
      When Alice activates ability 2 of "Grudge Stone"
      And the stack resolves
      And Alice casts "Ornithopter"
      And the stack resolves
      Then Alice has 21 life

  @cr:610.3 @cr:603.8
  Scenario: A state trigger sees the moment before an exiled card returns
    Given Alice controls 3 "Plains", 3 "Mountain"
    And Alice has "Banisher Priest", "Fiery Cannonade" in hand
    And Bob controls "Emperor Crocodile", "Grizzly Bears", "Hill Giant"
    And Alice will answer "target" with "Hill Giant"
    When Alice casts "Banisher Priest" paying with 3 "Plains"
    And the stack resolves
    And Alice casts "Fiery Cannonade"
    And the stack resolves
    Then Bob controls "Hill Giant"
    And Bob has "Grizzly Bears", "Emperor Crocodile" in graveyard

  @cr:610.3 @cr:302.6
  Scenario: A creature that goes home for a moment is summoning sick
    Given the card:
      """
      CARD Test Throne
      COST 0
      TYPE Enchantment
      STATIC
        affect creature & Bear
          controller you
      END
      """
    And Alice controls "Test Throne" as "first", "Test Throne" as "second", 2 "Forest"
    And Alice has "Back to Nature" in hand
    And Bob controls "Grizzly Bears", 4 "Plains"
    And Bob has "Cast Out" in hand
    And Bob will answer "target" with "second"
    When Alice passes priority
    And Bob casts "Cast Out"
    And the stack resolves
    Then Alice has "Test Throne" in exile
    When Alice casts "Back to Nature"
    And the stack resolves
    Then Alice controls "Grizzly Bears"
    And "Grizzly Bears" is summoning sick
