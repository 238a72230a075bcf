Feature: Scattered Groves

  @answered @model-labelled @proves:scattered-groves
  Scenario: Scattered Groves has cycling
    Given Alice controls "Scattered Groves"
    Then "Scattered Groves" is a Forest
    And "Scattered Groves" is a Plains
    And "Scattered Groves" has cycling

  @answered @model-labelled @proves:scattered-groves
  Scenario: After Alice plays Scattered Groves, Scattered Groves is tapped
    Given Alice has "Scattered Groves" in hand
    Then Alice cannot use cycling of "Scattered Groves" in hand because of cost
    When Alice plays "Scattered Groves"
    Then "Scattered Groves" is tapped

  @answered @model-labelled @proves:scattered-groves
  Scenario: After Alice uses cycling of Scattered Groves in hand, Alice controls 2 tapped lands
    Given Alice controls 2 "Forest"
    And Alice has "Scattered Groves" in hand
    Then Alice can use cycling of "Scattered Groves" in hand
    When Alice uses cycling of "Scattered Groves" in hand
    And the stack resolves
    Then Alice controls 2 tapped lands
