Feature: The Ur-Dragon

  @proves:the-ur-dragon
  Scenario Outline: Its owner's Dragon spells cost one less, and no others
    Given it is a Commander game
    And the card:
      """
      CARD Drake of Fees
      COST 0
      TYPE Creature
      SUB Dragon
      PT 1/1
      ACTIVATED {4}
        draw you, 1
      END
      """
    And Alice <has it>
    And Alice controls "Drake of Fees"
    And Alice controls 3 "Mountain"
    And Alice has "Dragon Whelp", "Hill Giant", "Stormbreath Dragon" in hand
    And Bob controls 3 "Mountain", "Vedalken Orrery"
    And Bob has "Dragon Whelp" in hand
    Then Alice can cast "Dragon Whelp"
    And Alice cannot cast "Hill Giant" because of cost
    And Alice cannot cast "Stormbreath Dragon" because of cost
    And Alice cannot activate "Drake of Fees" because of cost
    And Bob cannot cast Bob's "Dragon Whelp" because of cost

    Examples:
      | has it                                  |
      | has "The Ur-Dragon" in the command zone |
      | controls "The Ur-Dragon"                |

  @proves:the-ur-dragon
  Scenario: It takes nothing off its own cost
    Given it is a Commander game
    And Alice has "The Ur-Dragon" in the command zone
    And Alice has {W}{U}{B}{R}{G}{C}{C}{C} in her mana pool
    Then Alice cannot cast "The Ur-Dragon" because of cost

  @proves:the-ur-dragon
  Scenario: In a hand or a graveyard it takes nothing off
    Given Alice has "The Ur-Dragon", "Dragon Whelp" in hand
    And Alice has "The Ur-Dragon" in her graveyard
    And Alice controls 3 "Mountain"
    Then Alice cannot cast "Dragon Whelp" because of cost

  @proves:the-ur-dragon
  Scenario: It draws a card for each attacking Dragon, and then one permanent card may enter
    Given Alice controls "The Ur-Dragon", "Dragon Whelp", "Gray Ogre"
    And Alice has "Shock", "Sol Ring" in hand
    And Alice has "Mountain" in her graveyard
    And Alice's library is "Forest", "Terror", "Island"
    And Bob has "Swamp" in hand
    When Alice attacks with "The Ur-Dragon", "Dragon Whelp", "Gray Ogre"
    Then "The Ur-Dragon" triggered 1 time
    When the stack resolves
    And Alice answers "may" with yes
    Then Alice is asked "choose" with options "Sol Ring", "Forest"
    When Alice answers "choose" with "Forest"
    Then Alice controls "Forest"
    And Alice has 3 cards in hand
    And Bob has 1 card in hand
    And "The Ur-Dragon" has flying
    And it is Alice's declare attackers step

  @proves:the-ur-dragon
  Scenario: A Dragon that has left in response still counts, and the card may stay in hand
    Given Alice controls "The Ur-Dragon", "Dragon Whelp"
    And Alice has "Sol Ring" in hand
    And Bob controls "Mountain"
    And Bob has "Lightning Bolt" in hand
    And Alice will answer "may" with no
    When Alice attacks with "Dragon Whelp"
    And Bob casts "Lightning Bolt" targeting "Dragon Whelp"
    And combat ends
    Then Alice has 2 cards in hand

  @proves:the-ur-dragon
  Scenario: An opponent's Dragon draws nothing
    Given it is Bob's precombat main phase
    And Alice controls "The Ur-Dragon"
    And Bob controls "Dragon Whelp"
    When Bob attacks with "Dragon Whelp"
    And combat ends
    Then Alice has 0 cards in hand
