Feature: Gnarlid Colony

  @answered @model-labelled @proves:gnarlid-colony
  Scenario: After Alice casts Gnarlid Colony using kicker, Drake Token does not have trample
    Given Alice controls 5 "Forest"
    And Alice has "Gnarlid Colony" in hand
    And Bob controls "Drake Token of Talrand's Invocation"
    And "Drake Token" has 1 +1/+1 counter
    Then Alice can cast "Gnarlid Colony" using kicker
    When Alice casts "Gnarlid Colony" using kicker
    And the stack resolves
    Then "Gnarlid Colony" is 4/4
    And Alice controls 5 tapped lands
    And "Drake Token" does not have trample

  @answered @model-labelled @proves:gnarlid-colony
  Scenario: Ancient Brontodon has trample
    Given Alice controls "Gnarlid Colony", "Ancient Brontodon"
    And "Ancient Brontodon" has 1 +1/+1 counter
    Then "Ancient Brontodon" has trample

  @answered @model-labelled @proves:gnarlid-colony
  Scenario: Grizzly Bears does not have trample
    Given Alice controls "Gnarlid Colony", "Grizzly Bears"
    And "Grizzly Bears" has 3 charge counters
    Then "Grizzly Bears" does not have trample

  @answered @model-labelled @proves:gnarlid-colony
  Scenario: After Alice casts Gnarlid Colony, Gnarlid Colony is 2/2
    Given Alice controls 2 "Forest"
    And Alice has "Gnarlid Colony" in hand
    When Alice casts "Gnarlid Colony"
    And the stack resolves
    Then "Gnarlid Colony" is 2/2

  @answered @model-labelled @proves:gnarlid-colony
  Scenario: Greed does not have trample
    Given Alice controls "Gnarlid Colony", "Greed"
    And "Greed" has 4 +1/+1 counters
    Then "Greed" does not have trample

  @answered @model-labelled @proves:gnarlid-colony
  Scenario: After Alice casts Gnarlid Colony and Alice casts Boomerang, Alice can cast Gnarlid Colony
    Given Alice controls 4 "Forest", 2 "Island"
    And Alice has "Gnarlid Colony", "Boomerang" in hand
    When Alice casts "Gnarlid Colony"
    And the top of the stack resolves
    And Alice casts "Boomerang" targeting "Gnarlid Colony"
    And the top of the stack resolves
    Then Alice can cast "Gnarlid Colony"
