Feature: Godless Shrine

  @answered @model-labelled @proves:godless-shrine
  Scenario: After Alice plays Godless Shrine, Godless Shrine is a Swamp
    Given Alice has "Godless Shrine" in hand
    When Alice plays "Godless Shrine"
    Then Alice is asked "may"
    When Alice answers "may" with yes
    Then Alice has 18 life
    And "Godless Shrine" is a Plains
    And "Godless Shrine" is a Swamp

  @answered @model-labelled @proves:godless-shrine
  Scenario: After Alice plays Godless Shrine, Godless Shrine is tapped
    Given Alice has "Godless Shrine" in hand
    When Alice plays "Godless Shrine"
    And Alice answers "may" with no
    Then "Godless Shrine" is tapped

  @answered @model-labelled @proves:godless-shrine
  Scenario: After Alice plays Godless Shrine, Alice has priority
    Given Alice has "Godless Shrine" in hand
    When Alice plays "Godless Shrine"
    And Alice answers "may" with yes
    Then Alice has priority
