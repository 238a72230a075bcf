Feature: Faults that a comparison of compiled blocks with their text found

  @cr:800.4i
  Scenario: An opponent who lost life and left the game has lost life this turn
    Given the players are Alice, Bob and Carol
    And Alice controls 4 "Mountain"
    And Alice has "Lightning Bolt", "Cindering Cutthroat" in hand
    And Bob has 3 life
    When Alice casts "Lightning Bolt" targeting Bob
    And the stack resolves
    Then Bob loses
    When Alice casts "Cindering Cutthroat"
    And the stack resolves
    Then "Cindering Cutthroat" has 1 +1/+1 counter

  Scenario: An empty hand can be discarded
    Given Alice controls "Vaultguard Trooper", 2 tapped "Grizzly Bears"
    When the game advances to Alice's end step
    And the stack resolves
    And Alice answers "may" with yes
    Then Alice has 2 cards in hand

  @cr:506.7d @cr:506.7g
  Scenario: Before attackers are declared means the first combat
    Given the card:
      """
      CARD Test Charge
      COST 0
      TYPE Instant
      SPELL
        extra-steps [combat]
      END
      """
    And it is Alice's postcombat main phase
    And Alice controls "Cunning Advisor"
    And Alice has "Test Charge" in hand
    When Alice casts "Test Charge"
    And the game advances to Alice's beginning of combat
    Then it is turn 3
    And Alice cannot activate "Cunning Advisor" because of timing

  @cr:508.5
  Scenario: The defending player of a battle is its protector
    Given Alice controls "Sea Monster", "Invasion of Dominaria"
    And "Invasion of Dominaria" has 9 defense counters
    And Bob controls "Island"
    When Alice attacks "Invasion of Dominaria" with "Sea Monster"
    And combat ends
    Then "Invasion of Dominaria" has 3 defense counters

  @cr:608.2b @cr:608.2h
  Scenario: A creature that was blocking a source which has left is still a legal target
    Given Alice controls "Steadfast Armasaur", 2 "Plains"
    And Bob controls "Hill Giant", 2 "Swamp"
    And Bob has "Terror" in hand
    When Alice attacks with "Steadfast Armasaur"
    And Bob blocks "Steadfast Armasaur" with "Hill Giant"
    And Alice activates "Steadfast Armasaur" targeting "Hill Giant"
    And Bob casts "Terror" targeting "Steadfast Armasaur"
    And the stack resolves
    And combat ends
    Then Bob has "Hill Giant", "Terror" in graveyard

  @cr:208.2a @cr:702.140e
  Scenario: An ability that defines only power leaves the toughness of the top card
    Given Alice controls "Zendikar Incarnate", "Forest", 2 "Island"
    And Alice has "Sea-Dasher Octopus" in hand
    When Alice casts "Sea-Dasher Octopus" using mutate targeting "Zendikar Incarnate"
    And the stack resolves
    And Alice answers "mode" with 1
    Then "Sea-Dasher Octopus" is 3/2
