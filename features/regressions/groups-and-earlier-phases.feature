Feature: Discards made together, parts of a group, and the phases before a position

  @cr:101.4
  Scenario: Those who refuse Bandit's Talent discard together with those who don't
    Given the players are Alice, Bob and Carol
    And the card:
      """
      CARD Heap Watcher
      COST 0
      TYPE Artifact
      TRIGGERED discards(player), one-or-more
        gain-life you, 1
      END
      """
    And Alice controls 2 "Swamp", "Heap Watcher"
    And Alice has "Bandit's Talent" in hand
    And Bob has "Shock", "Island" in hand
    And Carol has "Forest", "Swamp", "Terror" in hand
    When Alice casts "Bandit's Talent"
    And the stack resolves
    And Bob answers "may" with yes
    And Carol answers "may" with no
    Then Carol is asked "choose"
    When Carol answers "choose" with "Forest", "Swamp"
    Then Bob has "Shock" in graveyard
    And Bob has "Island" in hand
    And Carol has "Forest", "Swamp" in graveyard
    And "Heap Watcher" triggered 1 time

  @cr:101.4
  Scenario: A player who refuses Bandit's Talent picks before the next player decides
    Given the players are Alice, Bob and Carol
    And Alice controls 2 "Swamp"
    And Alice has "Bandit's Talent" in hand
    And Bob has "Forest", "Swamp", "Terror" in hand
    And Carol has "Shock", "Island" in hand
    When Alice casts "Bandit's Talent"
    And the stack resolves
    And Bob answers "may" with no
    Then Bob is asked "choose"
    When Bob answers "choose" with "Forest", "Swamp"
    And Carol answers "may" with yes
    Then Bob has "Terror" in hand
    And Carol has "Island" in hand

  Scenario: Portent of Calamity's exiled cards reach the hand, and the others stay in the graveyard
    Given Alice controls 4 "Island"
    And Alice has "Portent of Calamity" in hand
    And Alice has "Grizzly Bears", "Hill Giant", "Shock" on top of her library
    When Alice casts "Portent of Calamity" with X=3
    And the stack resolves
    And Alice answers "choose" with "Hill Giant"
    And Alice answers "choose" with "Shock"
    Then Alice has "Hill Giant", "Shock" in hand
    And Alice has "Grizzly Bears" in graveyard
    And Alice has 0 cards in exile

  Scenario: The card that Portent of Calamity casts doesn't reach the hand with the others
    Given Alice controls 5 "Island"
    And Alice has "Portent of Calamity" in hand
    And Alice has "Sol Ring", "Hill Giant", "Shock", "Forest" on top of her library
    When Alice casts "Portent of Calamity" with X=4
    And the stack resolves
    And Alice answers "choose" with "Sol Ring"
    And Alice answers "choose" with "Hill Giant"
    And Alice answers "choose" with "Shock"
    And Alice answers "choose" with "Forest"
    And Alice answers "may" with yes
    And Alice answers "choose" with "Hill Giant"
    Then Alice controls "Hill Giant"
    And Alice has "Sol Ring", "Shock", "Forest" in hand
    And Alice has 0 cards in exile

  Scenario: A position that starts in combat has had its first main phase
    Given it is Alice's end of combat step
    And Alice controls tapped "Cautious Survivor"
    When the game advances to Alice's postcombat main phase
    And the stack resolves
    Then Alice has 22 life

  Scenario: A position that starts in the second main phase doesn't count a third as the second
    Given it is Alice's postcombat main phase
    And Alice controls tapped "Cautious Survivor", 4 "Mountain"
    And Alice has "Relentless Assault" in hand
    When Alice casts "Relentless Assault"
    And the stack resolves
    And the game advances to Alice's end step
    Then "Cautious Survivor" triggered 0 times

  Scenario: A position that starts after combat has had its first combat phase
    Given it is Alice's postcombat main phase
    And Alice controls "Finest Hour", "Grizzly Bears", 4 "Mountain"
    And Alice has "Relentless Assault" in hand
    When Alice casts "Relentless Assault"
    And the stack resolves
    And Alice attacks with "Grizzly Bears"
    And combat ends
    Then Bob has 17 life
    And "Grizzly Bears" is tapped
    And "Finest Hour" triggered 1 time
