Feature: Guff Rewrites History

  Background:
    Given the players are Alice, Bob and Carol
    And Alice controls 3 "Mountain"
    And Alice has "Guff Rewrites History" in hand

  @proves:guff-rewrites-history
  Scenario: One permanent of each player is shuffled away, and each of them may cast what turns up
    Given Alice controls "Servo Token of Servo Exhibition" as "mine", "Crusade"
    And Bob controls "Servo Token of Servo Exhibition" as "his", "Sol Ring"
    And Carol controls "Servo Token of Servo Exhibition" as "hers"
    And Alice's library is "Craw Wurm", 5 "Forest"
    And Bob's library is "Hill Giant", 5 "Swamp"
    And Carol's library is "Gray Ogre", 5 "Island"
    Then Alice cannot cast "Guff Rewrites History" targeting "Crusade", "his", "hers"
    And Alice cannot cast "Guff Rewrites History" targeting "Mountain", "his", "hers"
    And Alice cannot cast "Guff Rewrites History" targeting "mine", "his", "Sol Ring"
    And Alice can cast "Guff Rewrites History" targeting "mine", "Sol Ring", "hers"
    When Alice casts "Guff Rewrites History" targeting "mine", "his", "hers"
    And the stack resolves
    Then Alice is asked "may"
    And Carol has "Gray Ogre" in exile
    When Alice answers "may" with yes
    And Bob answers "may" with no
    And Carol answers "may" with yes
    Then Alice controls "Craw Wurm"
    And Bob has "Hill Giant" in exile
    And Carol controls "Gray Ogre"
    And Alice's library is 5 "Forest"
    And Bob's library is 5 "Swamp"
    And Carol's library is 5 "Island"
    And Bob controls no creatures
    And Bob controls "Sol Ring"
    And Carol's library was shuffled
    And Alice's library was shuffled
    And Bob's library was shuffled

  @proves:guff-rewrites-history
  Scenario: The owner shuffles, the controller digs, and a player with no such permanent does nothing
    Given Carol controls "Hill Giant"
    And "Hill Giant" is owned by Bob
    And Bob's library is "Forest"
    And Carol's library is "Island", "Swamp", "Gray Ogre", "Plains", "Shock"
    When Alice casts "Guff Rewrites History" targeting "Hill Giant"
    And the stack resolves
    Then Carol is asked "may"
    And Bob has 0 cards in exile
    When Carol answers "may" with no
    Then Bob has "Hill Giant", "Forest" in his library
    And Bob's library was shuffled
    And Carol's library was not shuffled
    And Alice's library was not shuffled
    And Carol has "Plains", "Shock" on top of her library
    And Carol has 4 cards in library
    And Carol has "Gray Ogre" in exile
    And Alice has 0 cards in exile

  @proves:guff-rewrites-history
  Scenario: A player whose permanent is gone in response gets nothing
    Given Bob controls "Hill Giant"
    And Carol controls "Gray Ogre", "Mountain"
    And Carol has "Shock" in hand
    And Bob's library is empty
    And Bob will answer "may" with yes
    When Alice casts "Guff Rewrites History" targeting "Hill Giant", "Gray Ogre"
    And Carol casts "Shock" targeting "Gray Ogre"
    And the stack resolves
    Then Bob controls "Hill Giant"
    And "Hill Giant" is summoning sick
    And Carol has 20 cards in library
