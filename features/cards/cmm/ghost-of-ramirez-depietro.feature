Feature: Ghost of Ramirez DePietro

  Background:
    Given the players are Alice, Bob and Carol
    And Alice controls "Ghost of Ramirez DePietro"

  @proves:ghost-of-ramirez-depietro
  Scenario: Only creatures of toughness 2 or less can block it
    Given Alice controls "Gray Ogre"
    And Bob controls "Grizzly Bears", "Hurloon Minotaur", "Giant Spider"
    When Alice attacks Bob with "Ghost of Ramirez DePietro", "Gray Ogre"
    Then Bob can block "Ghost of Ramirez DePietro" with "Grizzly Bears"
    And Bob cannot block "Ghost of Ramirez DePietro" with "Hurloon Minotaur" because of restriction
    And Bob cannot block "Ghost of Ramirez DePietro" with "Giant Spider" because of restriction
    And Bob can block "Gray Ogre" with "Giant Spider"
    And "Ghost of Ramirez DePietro" has partner

  @proves:ghost-of-ramirez-depietro
  Scenario: It returns a card that anyone has discarded or milled this turn, and no other
    Given the card:
      """
      CARD Upheaver
      COST 0
      TYPE Sorcery
      SPELL
        discard player, 1
        mill you, 1
        destroy Ogre
      END
      """
    And Alice has "Upheaver", "Forest" in hand
    And Alice's library is "Island", "Filler"
    And Alice has "Terror" in her graveyard
    And Bob has "Swamp" in hand
    And Bob controls "Gray Ogre"
    And Carol has "Plains" in hand
    When Alice casts "Upheaver"
    And the stack resolves
    And Alice attacks Bob with "Ghost of Ramirez DePietro"
    And combat ends
    Then Alice is asked "target" with options "Forest", "Island", "Swamp", "Plains"
    And Alice can answer "target" with nothing
    And Alice cannot answer "target" with "Forest", "Island"
    When Alice answers "target" with "Plains"
    Then Carol has "Plains" in hand
    And Bob has "Swamp" in his graveyard

  @proves:ghost-of-ramirez-depietro
  Scenario: A discarded card that has left the graveyard and come back doesn't count
    Given Alice controls "Wild Mongrel", "Mountain"
    And Alice has "Faithless Looting" in hand
    And the card:
      """
      CARD Shuffler
      COST 0
      TYPE Artifact
      ACTIVATED {0}
        move in(graveyard), exile, as: $cards
        move $cards, graveyard
      END
      """
    And Alice controls "Shuffler"
    And Alice will answer "color" with red
    When Alice activates "Wild Mongrel"
    And the stack resolves
    And Alice activates "Shuffler"
    And the stack resolves
    And Alice attacks Bob with "Ghost of Ramirez DePietro"
    And combat ends
    Then "Ghost of Ramirez DePietro" triggered 1 time
    And Alice has "Faithless Looting" in her graveyard
    And Alice was never asked "target"

  @proves:ghost-of-ramirez-depietro @cr:400.7k
  Scenario: A card with madness that wasn't cast was discarded all the same
    Given Alice controls "Wild Mongrel", "Mountain"
    And Alice has "Fiery Temper" in hand
    And Alice will answer "color" with red
    And Alice will answer "may" with no
    And Alice will answer "target" with "Fiery Temper"
    When Alice activates "Wild Mongrel"
    And the stack resolves
    And Alice attacks Bob with "Ghost of Ramirez DePietro"
    And combat ends
    Then Alice has "Fiery Temper" in hand

  @proves:ghost-of-ramirez-depietro
  Scenario: Only its own combat damage to a player counts
    Given Alice controls "Gray Ogre", 2 "Mountain", "Forest"
    And Alice has "Soul's Fire" in hand
    And Bob controls "Grizzly Bears"
    When Alice casts "Soul's Fire" targeting "Ghost of Ramirez DePietro", Bob
    And the stack resolves
    And Alice attacks Bob with "Ghost of Ramirez DePietro", "Gray Ogre"
    And Bob blocks "Ghost of Ramirez DePietro" with "Grizzly Bears"
    And combat ends
    Then Bob has 16 life
    And "Ghost of Ramirez DePietro" triggered 0 times

  @proves:ghost-of-ramirez-depietro
  Scenario: Combat damage to its own controller counts
    Given the card:
      """
      CARD Mirror
      COST 0
      TYPE Artifact
      STATIC
        redirect dealt-damage(opponent), you
      END
      """
    And Alice controls "Mirror"
    When Alice attacks Bob with "Ghost of Ramirez DePietro"
    And combat ends
    Then Alice has 18 life
    And "Ghost of Ramirez DePietro" triggered 1 time
