Feature: Each way to win, lose or draw

  @cr:104.1 @cr:104.2b
  Scenario: A winning effect ends the game before the rest of its spell
    Given the card:
      """
      CARD Test Last Word
      COST 0
      TYPE Sorcery
      SPELL
        win-game you
        lose-life you, 5
      END
      """
    And Alice has "Test Last Word" in hand
    When Alice casts "Test Last Word"
    And the stack resolves
    Then Alice wins
    And Alice has 20 life

  @cr:104.2a @cr:405.6g
  Scenario: A concession wins the game even for a player who is forbidden to win
    Given Bob controls "Platinum Angel"
    And Alice controls "Test of Endurance"
    And Alice has 50 life
    When the game advances to Alice's upkeep
    And the stack resolves
    Then the game is not over
    When Bob concedes
    Then Bob loses by concession
    And Alice wins

  @cr:104.3b
  Scenario: Life that dips below zero and recovers within one spell loses nothing
    Given the card:
      """
      CARD Test Dip
      COST 0
      TYPE Sorcery
      SPELL
        lose-life you, 25
        gain-life you, 10
      END
      """
    And Alice has "Test Dip" in hand
    When Alice casts "Test Dip"
    And the stack resolves
    Then Alice has 5 life
    And the game is not over

  @cr:104.3b @cr:119.6
  Scenario: One life is enough and none is not
    Given Alice controls "Prodigal Sorcerer"
    And Bob has 4 life
    And Alice controls "Mountain"
    And Alice has "Lightning Bolt" in hand
    When Alice casts "Lightning Bolt" targeting Bob
    And the stack resolves
    Then the game is not over
    When Alice activates "Prodigal Sorcerer" targeting Bob
    And the stack resolves
    Then Bob loses by life

  @cr:104.3c @cr:121.4
  Scenario: A player who overdraws takes what is left and then loses
    Given Bob's library is "Grizzly Bears", "Hill Giant"
    And Alice controls "Island"
    And Alice has "Ancestral Recall" in hand
    When Alice casts "Ancestral Recall" targeting Bob
    And the stack resolves
    Then Bob has "Grizzly Bears", "Hill Giant" in hand
    And Bob loses by empty library

  @cr:104.3c
  Scenario: Drawing exactly the last card is safe
    Given Bob's library is 3 "Grizzly Bears"
    And Alice controls "Island"
    And Alice has "Ancestral Recall" in hand
    When Alice casts "Ancestral Recall" targeting Bob
    And the stack resolves
    Then Bob's library is empty
    And the game is not over

  @cr:104.3d
  Scenario: Poison is fatal at ten and not at nine
    Given Alice controls "Glistener Elf"
    And Bob has 8 poison counters
    When Alice attacks with "Glistener Elf"
    And combat ends
    Then Bob has 9 poison counters
    And the game is not over
    When the game advances to Bob's upkeep
    And the game advances to Alice's precombat main
    And Alice attacks with "Glistener Elf"
    And combat ends
    Then Bob loses by poison

  @cr:104.3f
  Scenario: Winning and losing at one moment is losing
    Given the card:
      """
      CARD Test Paradox
      COST 0
      TYPE Sorcery
      SPELL
        together
          win-game you
          lose-game you
      END
      """
    And Alice has "Test Paradox" in hand
    When Alice casts "Test Paradox"
    And the stack resolves
    Then Alice loses

  @cr:104.4a
  Scenario: Two different losses at one moment make a draw
    Given the card:
      """
      CARD Test Calamity
      COST 0
      TYPE Sorcery
      SPELL
        lose-life you, 20
        draw opponent, 1
      END
      """
    And Bob's library is empty
    And Alice has "Test Calamity" in hand
    When Alice casts "Test Calamity"
    And the stack resolves
    Then the game is a draw

  @cr:104.4b
  Scenario: A loop that nobody can stop is a draw
    Given the card:
      """
      CARD Test Yoyo
      COST 0
      TYPE Creature
      SUB Spirit
      PT 1/1
      TRIGGERED enters(this)
        move this, exile, as: $card
        move $card, battlefield
      END
      """
    And Alice has "Test Yoyo" in hand
    When Alice casts "Test Yoyo"
    And the stack resolves
    Then the game is a draw

  @cr:104.4b
  Scenario: An unstoppable loop is a draw even when a total keeps growing
    Given the card:
      """
      CARD Test Fountain
      COST 0
      TYPE Enchantment
      TRIGGERED gains-life(you)
        gain-life you, 1
      END
      """
    And Alice controls "Test Fountain"
    And Alice controls 2 "Forest"
    And Alice has "Stream of Life" in hand
    When Alice casts "Stream of Life" with X=1 targeting Alice
    And the stack resolves
    Then the game is a draw

  @cr:104.4b
  Scenario: A loop with a choice in it is no draw
    Given the card:
      """
      CARD Test Willing Yoyo
      COST 0
      TYPE Creature
      SUB Spirit
      PT 1/1
      TRIGGERED enters(this)
        may you
          move this, exile, as: $card
          move $card, battlefield
      END
      """
    And Alice has "Test Willing Yoyo" in hand
    When Alice casts "Test Willing Yoyo"
    And the stack resolves
    And Alice answers "may" with yes
    And Alice answers "may" with yes
    And Alice answers "may" with yes
    And Alice answers "may" with no
    Then the stack is empty
    And the game is not over

  @cr:104.4b
  Scenario: A long forced chain that has an end is played out
    Given the card:
      """
      CARD Test Leak
      COST 0
      TYPE Enchantment
      TRIGGERED loses-life(opponent)
        lose-life opponent, 1
      END
      """
    And Alice controls "Test Leak"
    And Bob has 200 life
    And Alice controls "Mountain"
    And Alice has "Lightning Bolt" in hand
    When Alice casts "Lightning Bolt" targeting Bob
    And the stack resolves
    Then Bob loses by life

  @cr:104.4c
  Scenario: An effect can make the game a draw, even past a ban on losing
    Given Alice controls "Platinum Angel", "Divine Intervention"
    And "Divine Intervention" has 1 intervention counter
    When the game advances to Alice's upkeep
    And the stack resolves
    Then the game is a draw
