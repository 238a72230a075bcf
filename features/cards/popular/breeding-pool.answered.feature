Feature: Breeding Pool

  @answered @model-labelled @proves:breeding-pool
  Scenario: After Alice plays Breeding Pool, Breeding Pool is an Island
    Given Alice has "Breeding Pool" in hand
    When Alice plays "Breeding Pool"
    Then Alice is asked "may"
    When Alice answers "may" with yes
    Then Alice has 18 life
    And "Breeding Pool" is a Forest
    And "Breeding Pool" is an Island

  @answered @model-labelled @proves:breeding-pool
  Scenario: After Alice plays Breeding Pool, Breeding Pool is tapped
    Given Alice has "Breeding Pool" in hand
    When Alice plays "Breeding Pool"
    And Alice answers "may" with no
    Then "Breeding Pool" is tapped

  @answered @model-labelled @proves:breeding-pool
  Scenario: After Alice plays Breeding Pool, Alice has priority
    Given Alice has "Breeding Pool" in hand
    When Alice plays "Breeding Pool"
    And Alice answers "may" with yes
    Then Alice has priority
