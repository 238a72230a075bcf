Feature: Finneas, Ace Archer

  @answered @model-labelled @proves:finneas-ace-archer
  Scenario: After Alice attacks with Finneas, Ace Archer, Vizzerdrix, Vizzerdrix, Zombie Token, Vizzerdrix, Goblin Token, Bob has 0 cards in hand
    Given Alice controls "Finneas, Ace Archer", 3 "Vizzerdrix", "Zombie Token of Moan of the Unhallowed", "Goblin Token of Dragon Fodder", "Ancient Brontodon"
    And Bob controls "Zodiac Rabbit"
    Then "Finneas, Ace Archer" has vigilance
    And "Finneas, Ace Archer" has reach
    When Alice attacks with "Finneas, Ace Archer", "Vizzerdrix", "Vizzerdrix", "Zombie Token", "Vizzerdrix", "Goblin Token"
    And the stack resolves
    Then "Vizzerdrix" is 7/7
    And Alice has 1 cards in hand
    And "Finneas, Ace Archer" is 2/2
    And "Zodiac Rabbit" is 1/1
    And "Ancient Brontodon" is 9/9
    And "Zombie Token" is 3/3
    And Bob has 0 cards in hand
    And Alice has priority

  @answered @model-labelled @proves:finneas-ace-archer
  Scenario: After Alice attacks with Finneas, Ace Archer, Goblin Token is 1/1
    Given Alice controls "Finneas, Ace Archer", 2 "Soldier Token of Raise the Alarm", "Hill Giant"
    And Bob controls "Goblin Token of Dragon Fodder"
    When Alice attacks with "Finneas, Ace Archer"
    And the stack resolves
    Then Alice has 0 cards in hand
    And "Goblin Token" is 1/1
    And Alice has priority

  @answered @model-labelled @proves:finneas-ace-archer
  Scenario: After Alice attacks with Finneas, Ace Archer, Savannah Lions, Vizzerdrix, Food Token has no +1/+1 counters
    Given Alice controls "Finneas, Ace Archer", "Food Token of Bake into a Pie", "Vizzerdrix", "Savannah Lions"
    When Alice attacks with "Finneas, Ace Archer", "Savannah Lions", "Vizzerdrix"
    And the stack resolves
    Then "Food Token" has no +1/+1 counters
    And Alice has priority

  @answered @model-labelled @proves:finneas-ace-archer
  Scenario: After Alice attacks with Finneas, Ace Archer, Firdoch Core has no +1/+1 counters
    Given Alice controls "Finneas, Ace Archer", "Firdoch Core"
    When Alice attacks with "Finneas, Ace Archer"
    And the stack resolves
    Then "Firdoch Core" has no +1/+1 counters
    And Alice has priority

  @answered @model-labelled @proves:finneas-ace-archer
  Scenario: After Alice attacks with Finneas, Ace Archer, Soldier Token, Alice has 1 cards in hand
    Given Alice controls "Finneas, Ace Archer", "Soldier Token of Raise the Alarm", "Craw Wurm"
    When Alice attacks with "Finneas, Ace Archer", "Soldier Token"
    And the stack resolves
    Then Alice has 1 cards in hand
    And Alice has priority
