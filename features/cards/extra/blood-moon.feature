Feature: Blood Moon

  @proves:blood-moon @ruling @cr:305.7
  Scenario: Nonbasic lands are Mountains and nothing else, but keep their names and supertypes
    Given Alice controls "Blood Moon", "Inventors' Fair", "Forest", "Sol Ring"
    And Bob controls "Tundra"
    Then "Tundra" is a Mountain
    And "Tundra" is not an Island
    And "Tundra" is not basic
    And "Inventors' Fair" is legendary
    And "Forest" is not a Mountain
    And "Sol Ring" is not a Mountain
    And Alice can tap "Inventors' Fair" for {R}
    And Alice cannot tap "Inventors' Fair" for {C}
    And Bob cannot tap "Tundra" for {W}
    And Alice can tap "Sol Ring" for {C}{C}

  @proves:blood-moon @ruling @cr:614.12
  Scenario: A nonbasic land loses its abilities before they can act on its arrival
    Given Bob controls "Blood Moon"
    And Alice has "Wind-Scarred Crag" in hand
    When Alice plays "Wind-Scarred Crag"
    Then "Wind-Scarred Crag" is untapped
    And the stack is empty
