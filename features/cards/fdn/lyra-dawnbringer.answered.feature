Feature: Lyra Dawnbringer

  @answered @model-labelled @proves:lyra-dawnbringer
  Scenario: Starlit Angel has lifelink
    Given Alice controls "Lyra Dawnbringer", "Starlit Angel"
    And Bob controls "Firdoch Core"
    Then "Starlit Angel" is 4/5
    And "Lyra Dawnbringer" has flying
    And "Lyra Dawnbringer" has first strike
    And "Lyra Dawnbringer" has lifelink
    And "Lyra Dawnbringer" is 5/5
    And "Firdoch Core" does not have lifelink
    And "Starlit Angel" has lifelink

  @answered @model-labelled @proves:lyra-dawnbringer
  Scenario: Grizzly Bears is 2/2
    Given Alice controls "Lyra Dawnbringer", "Grizzly Bears"
    Then "Grizzly Bears" is 2/2
