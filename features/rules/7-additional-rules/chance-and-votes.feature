Feature: Coins, dice, votes and piles

  @cr:705.1 @cr:705.2
  Scenario: Only the player who flips wins or loses the flip
    Given the card:
      """
      CARD Flip Watcher
      COST 0
      TYPE Enchantment
      TRIGGERED performs(you, win-flip)
        gain-life you, 1
      END
      """
    And the card:
      """
      CARD Rite
      COST 0
      TYPE Sorcery
      SPELL
        flip-coin player
          draw you, 1
        else
          lose-life you, 3
      END
      """
    And Alice has "Rite" in hand
    And Alice controls "Flip Watcher"
    And Bob controls "Flip Watcher"
    And the next coin flip is lost
    And the next coin flip is won
    When Alice casts "Rite"
    And the stack resolves
    Then Alice has 17 life
    And Alice has 1 card in hand
    And Bob has 21 life
    And the game's invariants hold

  @cr:706.1 @cr:706.1a @cr:706.4
  Scenario: Several dice are summed, and rolled as one event
    Given the card:
      """
      CARD Dice Watcher
      COST 0
      TYPE Enchantment
      TRIGGERED performs(you, roll-die), one-or-more
        gain-life you, 1
      END
      """
    And the card:
      """
      CARD Rite
      COST 0
      TYPE Sorcery
      SPELL
        roll-die you, 6, count: 2, as: $sum
        lose-life opponent, $sum
      END
      """
    And Alice has "Rite" in hand
    And Alice controls "Dice Watcher"
    And the next die roll is 6
    And the next die roll is 3
    When Alice casts "Rite"
    And the stack resolves
    Then Bob has 11 life
    And Alice has 21 life

  @cr:706.1a
  Scenario: A one-sided die shows 1
    Given the card:
      """
      CARD Rite
      COST 0
      TYPE Sorcery
      SPELL
        roll-die you, 1, count: 9, as: $sum
        lose-life opponent, $sum
      END
      """
    And Alice has "Rite" in hand
    When Alice casts "Rite"
    And the stack resolves
    Then Bob has 11 life

  @cr:701.38 @cr:701.38a @cr:701.38b
  Scenario: Players vote in turn order from the one named
    Given the card:
      """
      CARD Vote Watcher
      COST 0
      TYPE Enchantment
      TRIGGERED performs(player, finish-voting)
        gain-life you, 1
      END
      """
    And the card:
      """
      CARD Rite
      COST 0
      TYPE Sorcery
      SPELL
        vote opponent & where(life(it) = 9), $votes, options: 2
        draw you, votes($votes, 1)
        gain-life you, votes($votes, 2)
      END
      """
    And the players are Alice, Bob and Carol
    And Alice has "Rite" in hand
    And Carol has 9 life
    And Bob controls "Vote Watcher"
    When Alice casts "Rite"
    And the stack resolves
    And Carol answers "mode" with 2
    And Alice answers "mode" with 1
    And Bob answers "mode" with 2
    Then Alice has 1 card in hand
    And Alice has 22 life
    And Bob has 21 life
    And the game's invariants hold

  @cr:701.38b
  Scenario: A vote among objects finds those with the most votes
    Given the players are Alice, Bob, Carol, Dave and Erin
    And Alice controls 3 "Plains"
    And Alice has "Council's Judgment" in hand
    And Bob controls "Grizzly Bears", "Hill Giant", "Craw Wurm", "Gray Ogre"
    And Alice will answer "choose" with "Grizzly Bears"
    And Bob will answer "choose" with "Hill Giant"
    And Carol will answer "choose" with "Craw Wurm"
    And Dave will answer "choose" with "Craw Wurm"
    And Erin will answer "choose" with "Hill Giant"
    When Alice casts "Council's Judgment"
    And the stack resolves
    Then Bob has "Hill Giant", "Craw Wurm" in exile
    And Bob controls 2 creatures

  @cr:701.55 @cr:701.55a @cr:701.55b @cr:701.55d
  Scenario: A villainous choice may be an impossible one
    Given the card:
      """
      CARD Rite
      COST 0
      TYPE Sorcery
      SPELL
        one-of opponent, all
          mode
            discard opponent & where(life(it) = 9), 1
          mode
            gain-life you, 4
      END
      """
    And the players are Alice, Bob and Carol
    And Alice has "Rite" in hand
    And Bob has 9 life
    When Alice casts "Rite"
    And the stack resolves
    And Bob answers "mode" with 1
    And Carol answers "mode" with 2
    Then Alice has 24 life

  @cr:700.3 @cr:700.3a @cr:700.3c
  Scenario: One player makes two piles, and another takes one
    Given the card:
      """
      CARD Rite
      COST 0
      TYPE Sorcery
      SPELL
        remember $cards, top(3, you)
        reveal $cards
        piles opponent, you, $cards, $taken
        move $taken, hand
        move $cards & !$taken, graveyard
      END
      """
    And Alice has "Rite" in hand
    And Alice has "Terror", "Forest", "Fog" on top of her library
    And Bob will answer "choose" with "Terror"
    And Alice will answer "mode" with 2
    When Alice casts "Rite"
    And the stack resolves
    Then Alice has "Forest", "Fog" in hand
    And Alice has "Terror" in graveyard

  @cr:700.3d
  Scenario: A pile may be empty
    Given the card:
      """
      CARD Rite
      COST 0
      TYPE Sorcery
      SPELL
        piles you, opponent, creature, $taken
        destroy $taken
      END
      """
    And Alice has "Rite" in hand
    And Bob controls "Hill Giant"
    And Alice will answer "choose" with nothing
    And Bob will answer "mode" with 1
    When Alice casts "Rite"
    And the stack resolves
    Then Bob controls "Hill Giant"

  @cr:700.13
  Scenario: Targeting an opponent, or what is theirs, is one crime
    Given the card:
      """
      CARD Crime Watcher
      COST 0
      TYPE Enchantment
      TRIGGERED performs(you, commit-crime)
        gain-life you, 1
      END
      """
    And the card:
      """
      CARD Rite
      COST 0
      TYPE Sorcery
      SPELL
        target $some, creature | player | in(graveyard), any-number
      END
      """
    And Alice has "Rite" in hand
    And Alice controls "Crime Watcher", "Prodigal Sorcerer"
    And Bob has "Terror", "Fog" in graveyard
    When Alice activates "Prodigal Sorcerer" targeting Alice
    And the stack resolves
    Then Alice has 19 life
    When Alice casts "Rite" targeting "Terror", "Fog"
    And the stack resolves
    Then Alice has 20 life

  @cr:700.14
  Scenario: A player expends 4 once, as their spells come to that much mana
    Given the card:
      """
      CARD Spending Watcher
      COST 0
      TYPE Enchantment
      TRIGGERED performs(you, expend), when: total(performs(you, expend)) >= 4 & total(performs(you, expend)) - that-much < 4
        gain-life you, 1
      END
      """
    And Alice controls "Spending Watcher", 8 "Forest"
    And Alice has 3 "Grizzly Bears" in hand
    When Alice casts "Grizzly Bears"
    And the stack resolves
    Then Alice has 20 life
    When Alice casts "Grizzly Bears"
    And the stack resolves
    Then Alice has 21 life
    When Alice casts "Grizzly Bears"
    And the stack resolves
    Then Alice has 21 life
