Feature: Stomping Ground

  @answered @model-labelled @proves:stomping-ground
  Scenario: After Alice plays Stomping Ground, Stomping Ground is a Forest
    Given Alice has "Stomping Ground" in hand
    When Alice plays "Stomping Ground"
    Then Alice is asked "may"
    When Alice answers "may" with yes
    Then Alice has 18 life
    And "Stomping Ground" is a Mountain
    And "Stomping Ground" is a Forest

  @answered @model-labelled @proves:stomping-ground
  Scenario: After Alice plays Stomping Ground, Stomping Ground is tapped
    Given Alice has "Stomping Ground" in hand
    When Alice plays "Stomping Ground"
    And Alice answers "may" with no
    Then "Stomping Ground" is tapped

  @answered @model-labelled @proves:stomping-ground
  Scenario: After Alice plays Stomping Ground, Alice has priority
    Given Alice has "Stomping Ground" in hand
    When Alice plays "Stomping Ground"
    And Alice answers "may" with no
    Then Alice has priority
