Feature: Prairie Stream

  @answered @model-labelled @proves:prairie-stream
  Scenario: After Alice plays Prairie Stream, Prairie Stream is an Island
    Given Alice controls "Forest"
    And Alice has "Prairie Stream" in hand
    And Bob controls "Island", "Swamp"
    When Alice plays "Prairie Stream"
    Then "Prairie Stream" is tapped
    And "Prairie Stream" is a Plains
    And "Prairie Stream" is an Island

  @answered @model-labelled @proves:prairie-stream
  Scenario: After Alice plays Prairie Stream, Prairie Stream is untapped
    Given Alice controls "Mountain", "Forest"
    And Alice has "Prairie Stream" in hand
    When Alice plays "Prairie Stream"
    Then "Prairie Stream" is untapped

  @answered @model-labelled @proves:prairie-stream
  Scenario: After Alice plays Prairie Stream, Prairie Stream is tapped
    Given Alice controls "Mountain", "Taiga"
    And Alice has "Prairie Stream" in hand
    When Alice plays "Prairie Stream"
    Then "Prairie Stream" is tapped
