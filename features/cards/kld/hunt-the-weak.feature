Feature: Hunt the Weak

  @proves:hunt-the-weak
  Scenario: Her creature grows, and then fights one of the opponent's
    Given Alice controls 4 "Forest", "Grizzly Bears", "Hill Giant"
    And Alice has "Hunt the Weak" in hand
    And Bob controls "Pearled Unicorn", "Gray Ogre", "Island"
    Then Alice cannot cast "Hunt the Weak" targeting "Grizzly Bears", "Hill Giant" because of target
    And Alice cannot cast "Hunt the Weak" targeting "Pearled Unicorn", "Gray Ogre" because of target
    And Alice cannot cast "Hunt the Weak" targeting "Forest", "Gray Ogre" because of target
    And Alice cannot cast "Hunt the Weak" targeting "Grizzly Bears", "Island" because of target
    When Alice casts "Hunt the Weak" targeting "Grizzly Bears", "Gray Ogre"
    And the stack resolves
    Then "Grizzly Bears" has 1 +1/+1 counter
    And "Grizzly Bears" has 2 damage
    And Bob has "Gray Ogre" in graveyard

  @proves:hunt-the-weak @ruling
  Scenario: It needs both targets
    Given Alice controls 4 "Forest", "Grizzly Bears"
    And Alice has "Hunt the Weak" in hand
    Then Alice cannot cast "Hunt the Weak" because of target

  @proves:hunt-the-weak @ruling
  Scenario: With the prey gone, the counter is still placed
    Given Alice controls 4 "Forest", "Grizzly Bears"
    And Alice has "Hunt the Weak" in hand
    And Bob controls "Hill Giant", "Island"
    And Bob has "Unsummon" in hand
    When Alice casts "Hunt the Weak" targeting "Grizzly Bears", "Hill Giant"
    And Bob casts "Unsummon" targeting "Hill Giant"
    And the stack resolves
    Then "Grizzly Bears" is 3/3
    And "Grizzly Bears" has no damage

  @proves:hunt-the-weak @ruling
  Scenario: If the prey gains hexproof, neither deals damage
    Given Alice controls 4 "Forest", "Grizzly Bears"
    And Alice has "Hunt the Weak" in hand
    And Bob controls "Hill Giant", "Forest"
    And Bob has "Blossoming Defense" in hand
    When Alice casts "Hunt the Weak" targeting "Grizzly Bears", "Hill Giant"
    And Bob casts "Blossoming Defense" targeting "Hill Giant"
    And the stack resolves
    Then "Grizzly Bears" has no damage
    And "Hill Giant" has no damage

  @proves:hunt-the-weak @ruling
  Scenario: If her creature becomes an illegal target, it gets no counter and there is no fight
    Given Alice controls 4 "Forest", "Grizzly Bears"
    And Alice has "Hunt the Weak" in hand
    And Bob controls "Hill Giant", 5 "Mountain"
    And Bob has "Act of Aggression" in hand
    When Alice casts "Hunt the Weak" targeting "Grizzly Bears", "Hill Giant"
    And Bob casts "Act of Aggression" targeting "Grizzly Bears"
    And the stack resolves
    Then "Grizzly Bears" is 2/2
    And "Grizzly Bears" has no damage
    And "Hill Giant" has no damage

  @proves:hunt-the-weak @cr:608.2c
  Scenario: The counter is there for the fight
    Given Alice controls 4 "Forest", "Hill Giant"
    And Alice has "Hunt the Weak" in hand
    And Bob controls "Wall of Stone"
    When Alice casts "Hunt the Weak" targeting "Hill Giant", "Wall of Stone"
    And the stack resolves
    Then "Wall of Stone" has 4 damage

  @proves:hunt-the-weak
  Scenario: Her other creatures get no counter and stay out of the fight
    Given Alice has "Hunt the Weak" in hand
    And Alice has {G}{G}{G}{G} in her mana pool
    And Alice controls "Grizzly Bears", "Hill Giant", "Craw Wurm"
    And Bob controls "Wall of Stone"
    When Alice casts "Hunt the Weak" targeting "Hill Giant", "Wall of Stone"
    And the stack resolves
    Then "Grizzly Bears" is 2/2
    And "Craw Wurm" is 6/4
    And "Wall of Stone" has 4 damage
