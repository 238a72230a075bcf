Feature: Wildwood Scourge

  @proves:wildwood-scourge
  Scenario: Counters on a Hydra or on a land give it none
    Given Alice controls "Wildwood Scourge", "Changeling Outcast", "Crawling Barrens", 5 "Forest"
    And "Wildwood Scourge" has 1 +1/+1 counter
    And Alice has "Battlegrowth" in hand
    When Alice casts "Battlegrowth" targeting "Changeling Outcast"
    And the stack resolves
    And Alice activates ability 2 of "Crawling Barrens"
    And the stack resolves
    And Alice answers "may" with no
    Then "Crawling Barrens" has 2 +1/+1 counters
    And "Wildwood Scourge" is 1/1

  @proves:wildwood-scourge
  Scenario: Its own counters give it none, even when it is no Hydra
    Given Alice controls "Wildwood Scourge", "Conspiracy", "Forest"
    And "Wildwood Scourge" has 1 +1/+1 counter
    And Alice has "Battlegrowth" in hand
    When Alice answers "type" with "Goblin"
    And Alice casts "Battlegrowth" targeting "Wildwood Scourge"
    And the top of the stack resolves
    Then "Wildwood Scourge" is not a Hydra
    And "Wildwood Scourge" is 2/2
    And the stack is empty
