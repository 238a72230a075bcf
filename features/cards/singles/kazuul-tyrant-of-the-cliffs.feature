Feature: Kazuul, Tyrant of the Cliffs

  @proves:kazuul-tyrant-of-the-cliffs
  Scenario: No Ogre comes once the attacker has been sent at someone else
    Given the players are Alice, Bob and Carol
    And it is Bob's precombat main phase
    And Alice controls "Kazuul, Tyrant of the Cliffs", 3 "Island"
    And Alice has "Portal Mage" in hand
    And Bob controls "Grizzly Bears"
    When Bob attacks Alice with "Grizzly Bears"
    And Alice casts "Portal Mage"
    And the stack resolves
    And Alice answers "may" with yes
    And Alice answers "choose" with Carol
    Then "Grizzly Bears" is attacking Carol
    And "Kazuul, Tyrant of the Cliffs" triggered 1 time
    And Alice controls no "Ogre Token"
    And Bob has priority
