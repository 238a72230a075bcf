Feature: Sliver Hivelord

  @answered @model-labelled @proves:sliver-hivelord
  Scenario: Metallic Sliver does not have indestructible
    Given Alice controls "Sliver Hivelord", "Pearled Unicorn"
    And Bob controls "Metallic Sliver"
    Then "Sliver Hivelord" has indestructible
    And "Pearled Unicorn" does not have indestructible
    And "Metallic Sliver" does not have indestructible

  @answered @model-labelled @proves:sliver-hivelord
  Scenario: Firdoch Core does not have indestructible
    Given Alice controls "Sliver Hivelord", "Firdoch Core"
    Then "Firdoch Core" does not have indestructible
