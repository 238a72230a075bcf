Feature: Blood Crypt

  @answered @model-labelled @proves:blood-crypt
  Scenario: After Alice plays Blood Crypt, Blood Crypt is a Mountain
    Given Alice has "Blood Crypt" in hand
    When Alice plays "Blood Crypt"
    Then Alice is asked "may"
    When Alice answers "may" with yes
    Then Alice has 18 life
    And "Blood Crypt" is a Swamp
    And "Blood Crypt" is a Mountain

  @answered @model-labelled @proves:blood-crypt
  Scenario: After Alice plays Blood Crypt, Blood Crypt is tapped
    Given Alice has "Blood Crypt" in hand
    When Alice plays "Blood Crypt"
    And Alice answers "may" with no
    Then "Blood Crypt" is tapped

  @answered @model-labelled @proves:blood-crypt
  Scenario: After Alice plays Blood Crypt, Alice has priority
    Given Alice has "Blood Crypt" in hand
    When Alice plays "Blood Crypt"
    And Alice answers "may" with yes
    Then Alice has priority
