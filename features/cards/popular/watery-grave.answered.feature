Feature: Watery Grave

  @answered @model-labelled @proves:watery-grave
  Scenario: After Alice plays Watery Grave, Watery Grave is a Swamp
    Given Alice has "Watery Grave" in hand
    When Alice plays "Watery Grave"
    Then Alice is asked "may"
    When Alice answers "may" with yes
    Then Alice has 18 life
    And "Watery Grave" is an Island
    And "Watery Grave" is a Swamp

  @answered @model-labelled @proves:watery-grave
  Scenario: After Alice plays Watery Grave, Watery Grave is tapped
    Given Alice has "Watery Grave" in hand
    When Alice plays "Watery Grave"
    And Alice answers "may" with no
    Then "Watery Grave" is tapped

  @answered @model-labelled @proves:watery-grave
  Scenario: After Alice plays Watery Grave, Alice has priority
    Given Alice has "Watery Grave" in hand
    When Alice plays "Watery Grave"
    And Alice answers "may" with no
    Then Alice has priority
