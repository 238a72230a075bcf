Feature: Crumb and Get It

  @answered @model-labelled @proves:crumb-and-get-it
  Scenario: After Alice casts Crumb and Get It using gift targeting Gray Ogre, Gray Ogre does not have indestructible by Alice's precombat main phase
    Given Alice controls "Plains", "Gray Ogre", "Craw Wurm"
    And Alice has "Crumb and Get It" in hand
    And Bob controls "Merfolk of the Pearl Trident"
    Then Alice can cast "Crumb and Get It" using gift targeting "Gray Ogre"
    And Alice cannot cast "Crumb and Get It" using gift targeting "Plains"
    And Alice cannot cast "Crumb and Get It" using gift targeting "Merfolk of the Pearl Trident"
    When Alice casts "Crumb and Get It" using gift targeting "Gray Ogre"
    And the stack resolves
    Then "Gray Ogre" is 4/4
    And Bob controls 1 "Food Token"
    And Alice controls no "Food Token"
    And "Craw Wurm" is 6/4
    And "Gray Ogre" has indestructible
    And "Craw Wurm" does not have indestructible
    When the game advances to Alice's precombat main phase
    Then "Gray Ogre" is 2/2
    And "Gray Ogre" does not have indestructible

  @answered @model-labelled @proves:crumb-and-get-it
  Scenario: After Alice casts Crumb and Get It targeting Goblin Token, Goblin Token does not have indestructible
    Given Alice controls "Plains", "Goblin Token of Dragon Fodder"
    And Alice has "Crumb and Get It" in hand
    When Alice casts "Crumb and Get It" targeting "Goblin Token"
    And the stack resolves
    Then "Goblin Token" does not have indestructible

  @answered @model-labelled @proves:crumb-and-get-it
  Scenario: After Alice casts Crumb and Get It using gift targeting Obsianus Golem, Carol controls no Food Token
    Given the players are Alice, Bob and Carol
    And Alice controls "Plains", "Obsianus Golem"
    And Alice has "Crumb and Get It" in hand
    When Alice casts "Crumb and Get It" using gift targeting "Obsianus Golem"
    And Alice answers "choose" with Bob
    And the stack resolves
    Then Carol controls no "Food Token"
