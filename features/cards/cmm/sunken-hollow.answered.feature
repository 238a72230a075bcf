Feature: Sunken Hollow

  @answered @model-labelled @proves:sunken-hollow
  Scenario: After Alice plays Sunken Hollow, Sunken Hollow is a Swamp
    Given Alice controls "Mountain"
    And Alice has "Sunken Hollow" in hand
    And Bob controls 2 "Forest"
    When Alice plays "Sunken Hollow"
    Then "Sunken Hollow" is tapped
    And "Sunken Hollow" is an Island
    And "Sunken Hollow" is a Swamp

  @answered @model-labelled @proves:sunken-hollow
  Scenario: After Alice plays Sunken Hollow, Sunken Hollow is untapped
    Given Alice controls 2 "Forest"
    And Alice has "Sunken Hollow" in hand
    When Alice plays "Sunken Hollow"
    Then "Sunken Hollow" is untapped

  @answered @model-labelled @proves:sunken-hollow
  Scenario: After Alice plays Sunken Hollow, Sunken Hollow is tapped
    Given Alice controls "Snow-Covered Forest", "Darksteel Citadel"
    And Alice has "Sunken Hollow" in hand
    When Alice plays "Sunken Hollow"
    Then "Sunken Hollow" is tapped
