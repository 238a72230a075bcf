Feature: Commanders

  Scenario: Mana gives a commander a counter for each time that it has been cast
    Given the card:
      """
      CARD Test Palace
      TYPE Land
      ORACLE {T}: Add {R}. If you spend this mana to cast your commander, it enters with a number of additional +1/+1 counters on it equal to the number of times it's been cast from the command zone this game.
      END
      """
    And it is a commander game
    And Alice has "Pia Nalaar" in the command zone
    And Alice has cast "Pia Nalaar" from the command zone 1 time
    And Alice controls "Test Palace", 4 "Mountain"
    When Alice casts "Pia Nalaar"
    And the stack resolves
    Then "Pia Nalaar" has 2 +1/+1 counters

  @cr:903.3e
  Scenario: A commander's types are seen in a hand
    Given the card:
      """
      CARD Test Path
      TYPE Land
      ORACLE {T}: Add {W}. When that mana is spent to cast a creature spell that shares a creature type with your commander, draw a card.
      END
      """
    And it is a commander game
    And Alice has "Pia Nalaar", "Soul Warden" in hand
    And "Pia Nalaar" is Alice's commander
    And Alice controls "Test Path"
    When Alice casts "Soul Warden"
    And the stack resolves
    Then Alice has 2 cards in hand

  Scenario: A commander that is cast for nothing still owes its tax
    Given the card:
      """
      CARD Test Golem
      COST 0
      TYPE Creature
      PT 1/1
      ORACLE Whenever this creature attacks, you may cast your commander from the command zone without paying its mana cost.
      END
      """
    And it is a commander game
    And Alice has "Pia Nalaar" in the command zone
    And Alice has cast "Pia Nalaar" from the command zone 1 time
    And Alice controls "Test Golem", 2 "Forest"
    And Alice will answer "may" with yes
    When Alice attacks with "Test Golem"
    And combat ends
    Then Alice controls "Pia Nalaar", 2 tapped "Forest"

  Scenario: Eminence works from the command zone and on the battlefield
    Given the card:
      """
      CARD Test Count
      COST 0
      TYPE Legendary Creature
      PT 1/1
      ORACLE Eminence — Whenever you cast an artifact spell, if Test Count is in the command zone or on the battlefield, you gain 1 life.
      END
      """
    And it is a commander game
    And Alice has "Test Count" in the command zone
    And Alice has "Ornithopter", "Memnite" in hand
    When Alice casts "Ornithopter"
    And the stack resolves
    And Alice casts "Test Count"
    And the stack resolves
    And Alice casts "Memnite"
    And the stack resolves
    Then Alice has 42 life
