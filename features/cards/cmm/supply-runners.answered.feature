Feature: Supply Runners

  @answered @model-labelled @proves:supply-runners
  Scenario: After Alice casts Supply Runners, Grizzly Bears is 2/2
    Given Alice controls 5 "Plains", "Ancient Brontodon"
    And Alice has "Supply Runners" in hand
    And Bob controls "Grizzly Bears"
    When Alice casts "Supply Runners"
    And the stack resolves
    Then "Ancient Brontodon" is 10/10
    And "Supply Runners" is 2/2
    And "Plains" has no +1/+1 counters
    And "Grizzly Bears" is 2/2
