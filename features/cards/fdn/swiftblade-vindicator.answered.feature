Feature: Swiftblade Vindicator

  @answered @model-labelled @proves:swiftblade-vindicator
  Scenario: Swiftblade Vindicator has trample
    Given Alice controls "Swiftblade Vindicator"
    Then "Swiftblade Vindicator" has double strike
    And "Swiftblade Vindicator" has vigilance
    And "Swiftblade Vindicator" has trample
