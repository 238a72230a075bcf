Feature: Goblin Lackey

  @proves:goblin-lackey
  Scenario: Damage to a player lets her put in a Goblin permanent card from her hand
    Given Alice controls "Goblin Lackey"
    And Alice has "Goblin King", "Boggart Shenanigans", "Tarfire", "Grizzly Bears" in hand
    And Alice has "Mons's Goblin Raiders" in graveyard
    And Bob has "Mons's Goblin Raiders" in hand
    When Alice attacks with "Goblin Lackey"
    And combat ends
    Then Alice is asked "may"
    When Alice answers "may" with yes
    Then Alice is asked "choose" with options "Goblin King", "Boggart Shenanigans"
    When Alice answers "choose" with "Goblin King"
    Then Alice controls "Goblin King"
    And Alice has "Boggart Shenanigans" in hand

  @proves:goblin-lackey @ruling
  Scenario: A Goblin card that is no creature will do
    Given Alice controls "Goblin Lackey"
    And Alice has "Boggart Shenanigans" in hand
    When Alice attacks with "Goblin Lackey"
    And combat ends
    And Alice answers "may" with yes
    Then Alice controls "Boggart Shenanigans"

  @proves:goblin-lackey
  Scenario: She may decline
    Given Alice controls "Goblin Lackey"
    And Alice has "Mons's Goblin Raiders" in hand
    When Alice attacks with "Goblin Lackey"
    And combat ends
    And Alice answers "may" with no
    Then Alice has "Mons's Goblin Raiders" in hand

  @proves:goblin-lackey
  Scenario: Damage to a creature, or by another creature, does nothing
    Given Alice controls "Goblin Lackey", "Grizzly Bears"
    And Alice has "Mons's Goblin Raiders" in hand
    And Bob controls "Ornithopter"
    When Alice attacks with "Goblin Lackey", "Grizzly Bears"
    And Bob blocks "Goblin Lackey" with "Ornithopter"
    And combat ends
    Then "Goblin Lackey" triggered 0 times

  @proves:goblin-lackey
  Scenario: Damage outside combat counts, even to its own controller
    Given the card:
      """
      CARD Test Backfire
      COST 0
      TYPE Instant
      SPELL
        target $creature, creature
        damage $creature, 1, you
      END
      """
    And Alice controls "Goblin Lackey"
    And Alice has "Mons's Goblin Raiders", "Test Backfire" in hand
    When Alice casts "Test Backfire" targeting "Goblin Lackey"
    And the stack resolves
    And Alice answers "may" with yes
    Then Alice controls "Mons's Goblin Raiders"
