Feature: Combat and turns in English

  Scenario: Permanents untap in the untap step of every other player
    Given the card:
      """
      CARD Test Muse
      COST 0
      TYPE Enchantment
      ORACLE Untap all creatures you control during each other player's untap step.
      END
      """
    And the players are Alice, Bob and Carol
    And it is Bob's end step
    And Alice controls "Test Muse", tapped "Grizzly Bears", tapped "Forest"
    And Bob controls tapped "Hill Giant"
    When the turn ends
    Then "Grizzly Bears" is untapped
    And "Forest" is tapped
    And "Hill Giant" is tapped

  Scenario: A creature assigns no combat damage
    Given the card:
      """
      CARD Test Snake
      COST 0
      TYPE Creature
      SUB Snake
      PT 3/3
      ORACLE Whenever this creature attacks and isn't blocked, you gain 1 life and this creature assigns no combat damage this turn.
      END
      """
    And Alice controls "Test Snake"
    When Alice attacks with "Test Snake"
    And combat ends
    Then Bob has 20 life
    And Alice has 21 life

  @cr:509.1h
  Scenario: A creature becomes blocked with no blocker
    Given the card:
      """
      CARD Test Mist
      COST 0
      TYPE Instant
      ORACLE Attacking creatures become blocked.
      END
      """
    And Alice controls "Grizzly Bears", "War Mammoth"
    And Alice has "Test Mist" in hand
    When Alice attacks with "Grizzly Bears", "War Mammoth"
    And the game advances to Alice's declare blockers
    And Alice casts "Test Mist"
    And the stack resolves
    And combat ends
    Then Bob has 17 life

  @cr:508.7a
  Scenario: An attacker is turned on another player, who can block it
    Given the card:
      """
      CARD Test Sign
      COST 0
      TYPE Instant
      ORACLE You may reselect which player or permanent target attacking creature is attacking.
      END
      """
    And the players are Alice, Bob and Carol
    And Alice controls "Hill Giant"
    And Carol controls "Grizzly Bears"
    And Bob has "Test Sign" in hand
    And Bob will answer "may" with yes
    And Bob will answer "choose" with Carol
    When Alice attacks Bob with "Hill Giant"
    And Alice passes priority
    And Bob casts "Test Sign" targeting "Hill Giant"
    And the stack resolves
    Then "Hill Giant" is attacking Carol
    When Carol blocks "Hill Giant" with "Grizzly Bears"
    And combat ends
    Then Carol has "Grizzly Bears" in graveyard
    And Bob has 20 life

  Scenario: Creatures must attack in their controller's next turn, even those that came later
    Given the card:
      """
      CARD Test Taunt
      COST 0
      TYPE Sorcery
      ORACLE During target player's next turn, creatures that player controls attack you if able.
      END
      """
    And Alice has "Test Taunt" in hand
    And Bob controls "Hill Giant"
    When Alice casts "Test Taunt" targeting Bob
    And the stack resolves
    And the game advances to Bob's precombat main
    Then Bob cannot decline to attack
