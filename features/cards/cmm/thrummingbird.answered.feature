Feature: Thrummingbird

  @answered @model-labelled @proves:thrummingbird
  Scenario: After Alice attacks with Thrummingbird, Alice is asked choose
    Given Alice controls "Thrummingbird", "Savannah Lions"
    And "Savannah Lions" has 3 charge counters
    Then "Thrummingbird" has flying
    When Alice attacks with "Thrummingbird"
    And combat ends
    Then Alice is asked "choose"

  @answered @model-labelled @proves:thrummingbird
  Scenario: After Alice casts Thrummingbird and Alice casts Sivvi's Valor, Alice is asked choose
    Given Alice controls 2 "Island", "Craw Wurm", "Plains"
    And Alice has "Thrummingbird", "Sivvi's Valor" in hand
    And Bob controls "Giant Spider"
    And "Craw Wurm" has 3 charge counters
    When Alice casts "Thrummingbird"
    And the game advances to Bob's end step
    And the game advances to Alice's beginning of combat
    And Alice attacks with "Thrummingbird", "Craw Wurm"
    And Bob blocks "Thrummingbird" with "Giant Spider"
    And Alice casts "Sivvi's Valor" targeting "Giant Spider"
    And combat ends
    Then Alice is asked "choose"

  @answered @model-labelled @proves:thrummingbird
  Scenario: After Alice attacks with Thrummingbird and Bob blocks Thrummingbird with Giant Spider, Thrummingbird triggered 0 times
    Given Alice controls "Thrummingbird"
    And Bob controls "Giant Spider"
    When Alice attacks with "Thrummingbird"
    And Bob blocks "Thrummingbird" with "Giant Spider"
    And combat ends
    Then "Thrummingbird" triggered 0 times

  @answered @model-labelled @proves:thrummingbird
  Scenario: After Alice attacks with Thrummingbird, Alice has priority
    Given Alice controls "Thrummingbird"
    And Bob controls "Air Elemental"
    And "Air Elemental" has 2 charge counters
    When Alice attacks with "Thrummingbird"
    And combat ends
    And Alice answers "choose" with nothing
    Then Alice has priority

  @answered @model-labelled @proves:thrummingbird
  Scenario: After Alice casts Soul's Fire targeting Thrummingbird then Bob, Thrummingbird triggered 0 times
    Given Alice controls "Thrummingbird", 3 "Mountain"
    And Alice has "Soul's Fire" in hand
    When Alice casts "Soul's Fire" targeting "Thrummingbird" then Bob
    And the stack resolves
    Then "Thrummingbird" triggered 0 times
