Feature: Temple Garden

  @answered @model-labelled @proves:temple-garden
  Scenario: After Alice plays Temple Garden, Temple Garden is a Plains
    Given Alice has "Temple Garden" in hand
    When Alice plays "Temple Garden"
    Then Alice is asked "may"
    When Alice answers "may" with yes
    Then Alice has 18 life
    And "Temple Garden" is a Forest
    And "Temple Garden" is a Plains

  @answered @model-labelled @proves:temple-garden
  Scenario: After Alice plays Temple Garden, Temple Garden is tapped
    Given Alice has "Temple Garden" in hand
    When Alice plays "Temple Garden"
    And Alice answers "may" with no
    Then "Temple Garden" is tapped

  @answered @model-labelled @proves:temple-garden
  Scenario: After Alice plays Temple Garden, Alice has priority
    Given Alice has "Temple Garden" in hand
    When Alice plays "Temple Garden"
    And Alice answers "may" with yes
    Then Alice has priority
