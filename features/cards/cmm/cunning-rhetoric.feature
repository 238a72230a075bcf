Feature: Cunning Rhetoric

  @proves:cunning-rhetoric
  Scenario: Attacks on its controller's battle or on another player's planeswalker don't count
    Given the players are Alice, Bob and Carol
    And it is Bob's precombat main phase
    And Alice controls "Cunning Rhetoric", "Invasion of Dominaria"
    And "Invasion of Dominaria" is protected by Carol
    And Bob controls "Grizzly Bears", "Hill Giant"
    And Carol controls "Jace Beleren"
    When Bob attacks "Invasion of Dominaria" with "Grizzly Bears"
    And Bob attacks "Jace Beleren" with "Hill Giant"
    Then the stack is empty
    And "Cunning Rhetoric" triggered 0 times
    And it is Bob's declare attackers step

  @proves:cunning-rhetoric
  Scenario: The card's owner still needs the right colors
    Given it is Bob's precombat main phase
    And Alice controls "Cunning Rhetoric"
    And Bob controls "Grizzly Bears", 4 "Forest"
    And Bob has "Misthollow Griffin" on top of his library
    When Bob attacks with "Grizzly Bears"
    And combat ends
    Then Bob cannot cast "Misthollow Griffin" in exile because of cost

  @proves:cunning-rhetoric
  Scenario: The exiled card's abilities still need the right colors
    Given the card:
      """
      CARD Test Wisp
      COST 1
      TYPE Artifact
      ACTIVATED {U}, from: exile, by: player
        gain-life you, 1
      END
      """
    And it is Bob's precombat main phase
    And Alice controls "Cunning Rhetoric", "Forest"
    And Bob controls "Grizzly Bears"
    And Bob has "Test Wisp" on top of his library
    When Bob attacks with "Grizzly Bears"
    And combat ends
    Then Alice cannot activate Bob's "Test Wisp" in exile because of cost
