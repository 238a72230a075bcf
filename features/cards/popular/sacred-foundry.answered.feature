Feature: Sacred Foundry

  @answered @model-labelled @proves:sacred-foundry
  Scenario: After Alice plays Sacred Foundry, Sacred Foundry is a Plains
    Given Alice has "Sacred Foundry" in hand
    When Alice plays "Sacred Foundry"
    Then Alice is asked "may"
    When Alice answers "may" with yes
    Then Alice has 18 life
    And "Sacred Foundry" is a Mountain
    And "Sacred Foundry" is a Plains

  @answered @model-labelled @proves:sacred-foundry
  Scenario: After Alice plays Sacred Foundry, Sacred Foundry is tapped
    Given Alice has "Sacred Foundry" in hand
    When Alice plays "Sacred Foundry"
    And Alice answers "may" with no
    Then "Sacred Foundry" is tapped

  @answered @model-labelled @proves:sacred-foundry
  Scenario: After Alice plays Sacred Foundry, Alice has priority
    Given Alice has "Sacred Foundry" in hand
    When Alice plays "Sacred Foundry"
    And Alice answers "may" with yes
    Then Alice has priority
