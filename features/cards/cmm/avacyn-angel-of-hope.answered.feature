Feature: Avacyn, Angel of Hope

  @answered @model-labelled @proves:avacyn-angel-of-hope
  Scenario: Scathe Zombies does not have indestructible
    Given Alice controls "Avacyn, Angel of Hope", "Hill Giant"
    And Bob controls "Scathe Zombies"
    Then "Hill Giant" has indestructible
    And "Avacyn, Angel of Hope" has flying
    And "Avacyn, Angel of Hope" has vigilance
    And "Avacyn, Angel of Hope" has indestructible
    And "Scathe Zombies" does not have indestructible
