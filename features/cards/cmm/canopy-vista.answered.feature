Feature: Canopy Vista

  @answered @model-labelled @proves:canopy-vista
  Scenario: After Alice plays Canopy Vista, Canopy Vista is a Plains
    Given Alice has "Canopy Vista" in hand
    And Bob controls 2 "Plains"
    When Alice plays "Canopy Vista"
    Then "Canopy Vista" is tapped
    And "Canopy Vista" is a Forest
    And "Canopy Vista" is a Plains

  @answered @model-labelled @proves:canopy-vista
  Scenario: After Alice plays Canopy Vista, Canopy Vista is untapped
    Given Alice controls "Forest", "Plains"
    And Alice has "Canopy Vista" in hand
    When Alice plays "Canopy Vista"
    Then "Canopy Vista" is untapped

  @answered @model-labelled @proves:canopy-vista
  Scenario: After Alice plays Canopy Vista, Canopy Vista is tapped
    Given Alice controls "Dryad Arbor", "Forest"
    And Alice has "Canopy Vista" in hand
    When Alice plays "Canopy Vista"
    Then "Canopy Vista" is tapped
