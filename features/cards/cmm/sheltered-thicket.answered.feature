Feature: Sheltered Thicket

  @answered @model-labelled @proves:sheltered-thicket
  Scenario: Sheltered Thicket has cycling
    Given Alice controls "Sheltered Thicket"
    Then "Sheltered Thicket" is a Mountain
    And "Sheltered Thicket" is a Forest
    And "Sheltered Thicket" has cycling

  @answered @model-labelled @proves:sheltered-thicket
  Scenario: After Alice plays Sheltered Thicket and Alice casts Boomerang, Alice cannot use cycling of Sheltered Thicket in hand because of cost
    Given Alice controls 2 "Island"
    And Alice has "Sheltered Thicket", "Boomerang" in hand
    Then Alice can use cycling of "Sheltered Thicket" in hand
    When Alice plays "Sheltered Thicket"
    Then "Sheltered Thicket" is tapped
    When Alice casts "Boomerang" targeting "Sheltered Thicket"
    And the top of the stack resolves
    Then Alice cannot use cycling of "Sheltered Thicket" in hand because of cost

  @answered @model-labelled @proves:sheltered-thicket
  Scenario: Alice cannot use cycling of Sheltered Thicket in hand because of cost
    Given Alice controls "Forest"
    And Alice has "Sheltered Thicket" in hand
    Then Alice cannot use cycling of "Sheltered Thicket" in hand because of cost
