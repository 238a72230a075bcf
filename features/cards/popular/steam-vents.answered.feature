Feature: Steam Vents

  @answered @model-labelled @proves:steam-vents
  Scenario: After Alice plays Steam Vents, Steam Vents is a Mountain
    Given Alice has "Steam Vents" in hand
    When Alice plays "Steam Vents"
    Then Alice is asked "may"
    When Alice answers "may" with yes
    Then Alice has 18 life
    And "Steam Vents" is an Island
    And "Steam Vents" is a Mountain

  @answered @model-labelled @proves:steam-vents
  Scenario: After Alice plays Steam Vents, Steam Vents is tapped
    Given Alice has "Steam Vents" in hand
    When Alice plays "Steam Vents"
    And Alice answers "may" with no
    Then "Steam Vents" is tapped

  @answered @model-labelled @proves:steam-vents
  Scenario: After Alice plays Steam Vents, Alice has priority
    Given Alice has "Steam Vents" in hand
    When Alice plays "Steam Vents"
    And Alice answers "may" with yes
    Then Alice has priority
