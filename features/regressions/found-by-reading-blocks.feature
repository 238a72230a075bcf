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
    Given the card:
      """
      CARD Test Front
      COST 0
      TYPE Battle - Siege
      DEFENSE 9
      END
      """
    And Alice controls "Sea Monster"
    And Alice has "Test Front" in hand
    And Bob controls "Island"
    When Alice casts "Test Front"
    And the stack resolves
    And Alice attacks "Test Front" with "Sea Monster"
    And combat ends
    Then "Test Front" has 3 defense counters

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
    Given the card:
      """
      CARD Test Swarm
      COST 0
      TYPE Creature
      PT */5
      DEFINES
        base-pt count(land), 5
      END
      CARD Test Rider
      COST 9
      TYPE Creature
      PT 4/4
      KEYWORD mutate({G})
      END
      """
    And Alice controls "Test Swarm", "Forest"
    And Alice has "Test Rider" in hand
    When Alice casts "Test Rider" using mutate targeting "Test Swarm"
    And the stack resolves
    And Alice answers "mode" with 1
    Then "Test Rider" is 1/4
