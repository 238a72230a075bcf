Feature: Tuskguard Captain

  @answered @model-labelled @proves:tuskguard-captain
  Scenario: Alice cannot use outlast of Tuskguard Captain because of cost
    Given Alice controls "Tuskguard Captain"
    Then "Tuskguard Captain" does not have trample
    And "Tuskguard Captain" has outlast
    And Alice cannot use outlast of "Tuskguard Captain" because of cost

  @answered @model-labelled @proves:tuskguard-captain
  Scenario: Alice can use outlast of Tuskguard Captain
    Given Alice controls "Tuskguard Captain", "Forest"
    Then Alice can use outlast of "Tuskguard Captain"

  @answered @model-labelled @proves:tuskguard-captain
  Scenario: Grizzly Bears has trample
    Given Alice controls "Tuskguard Captain", "Grizzly Bears"
    And "Grizzly Bears" has 1 +1/+1 counter
    Then "Grizzly Bears" has trample

  @answered @model-labelled @proves:tuskguard-captain
  Scenario: Watchwolf does not have trample
    Given Alice controls "Tuskguard Captain"
    And Bob controls "Watchwolf"
    And "Watchwolf" has 2 +1/+1 counters
    Then "Watchwolf" does not have trample

  @answered @model-labelled @proves:tuskguard-captain
  Scenario: Goblin Token does not have trample
    Given Alice controls "Tuskguard Captain", "Goblin Token of Dragon Fodder"
    And "Goblin Token" has 1 charge counter
    Then "Goblin Token" does not have trample

  @answered @model-labelled @proves:tuskguard-captain
  Scenario: Darksteel Citadel does not have trample
    Given Alice controls "Tuskguard Captain", "Darksteel Citadel"
    And "Darksteel Citadel" has 1 +1/+1 counter
    Then "Darksteel Citadel" does not have trample
