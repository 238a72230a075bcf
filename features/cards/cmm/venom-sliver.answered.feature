Feature: Venom Sliver

  @answered @model-labelled @proves:venom-sliver
  Scenario: Metallic Sliver does not have deathtouch
    Given Alice controls "Venom Sliver", "Hill Giant"
    And Bob controls "Metallic Sliver"
    Then "Venom Sliver" has deathtouch
    And "Hill Giant" does not have deathtouch
    And "Metallic Sliver" does not have deathtouch

  @answered @model-labelled @proves:venom-sliver
  Scenario: Firdoch Core does not have deathtouch
    Given Alice controls "Venom Sliver", "Firdoch Core"
    Then "Firdoch Core" does not have deathtouch
