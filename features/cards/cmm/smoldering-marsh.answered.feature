Feature: Smoldering Marsh

  @answered @model-labelled @proves:smoldering-marsh
  Scenario: After Alice plays Smoldering Marsh, Smoldering Marsh is a Mountain
    Given Alice has "Smoldering Marsh" in hand
    And Bob controls 2 "Mountain"
    When Alice plays "Smoldering Marsh"
    Then "Smoldering Marsh" is tapped
    And "Smoldering Marsh" is a Swamp
    And "Smoldering Marsh" is a Mountain

  @answered @model-labelled @proves:smoldering-marsh
  Scenario: After Alice plays Smoldering Marsh, Smoldering Marsh is untapped
    Given Alice controls 2 "Forest"
    And Alice has "Smoldering Marsh" in hand
    When Alice plays "Smoldering Marsh"
    Then "Smoldering Marsh" is untapped

  @answered @model-labelled @proves:smoldering-marsh
  Scenario: After Alice plays Smoldering Marsh, Smoldering Marsh is tapped
    Given Alice controls "Dryad Arbor", "Swamp"
    And Alice has "Smoldering Marsh" in hand
    When Alice plays "Smoldering Marsh"
    Then "Smoldering Marsh" is tapped
