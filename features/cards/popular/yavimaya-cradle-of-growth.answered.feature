Feature: Yavimaya, Cradle of Growth

  @answered @model-labelled @proves:yavimaya-cradle-of-growth
  Scenario: After Alice plays Yavimaya, Cradle of Growth, Plains is a Plains
    Given Alice controls "Plains"
    And Alice has "Yavimaya, Cradle of Growth" in hand
    When Alice plays "Yavimaya, Cradle of Growth"
    Then "Plains" is a Forest
    And "Plains" is a Plains
