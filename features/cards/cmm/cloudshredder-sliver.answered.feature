Feature: Cloudshredder Sliver

  @answered @model-labelled @proves:cloudshredder-sliver
  Scenario: Cloudshredder Sliver has haste
    Given Alice controls "Cloudshredder Sliver", "Firdoch Core"
    And Bob controls "Sliver Construct"
    Then "Cloudshredder Sliver" has flying
    And "Firdoch Core" does not have flying
    And "Sliver Construct" does not have flying
    And "Cloudshredder Sliver" has haste

  @answered @model-labelled @proves:cloudshredder-sliver
  Scenario: Pearled Unicorn does not have flying
    Given Alice controls "Cloudshredder Sliver", "Pearled Unicorn"
    Then "Pearled Unicorn" does not have flying
