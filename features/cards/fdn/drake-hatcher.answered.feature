Feature: Drake Hatcher

  @answered @model-labelled @proves:drake-hatcher
  Scenario: After Alice attacks with Drake Hatcher, Drake Hatcher has 1 incubation counters
    Given Alice controls "Drake Hatcher"
    And Bob controls "Savannah Lions"
    Then Alice cannot activate "Drake Hatcher"
    And "Drake Hatcher" has vigilance
    And "Drake Hatcher" has prowess
    When Alice attacks with "Drake Hatcher"
    And Bob blocks "Drake Hatcher" with "Savannah Lions"
    And the game advances to Alice's beginning of combat
    And Alice attacks with "Drake Hatcher"
    And combat ends
    Then "Drake Hatcher" has 1 incubation counters

  @answered @model-labelled @proves:drake-hatcher
  Scenario: After Alice activates Drake Hatcher and Alice casts Soul's Fire, Alice's Drake Token has flying
    Given Alice controls "Drake Hatcher", 3 "Mountain"
    And Alice has "Soul's Fire" in hand
    And "Drake Hatcher" has 3 incubation counters
    Then Alice can activate "Drake Hatcher"
    When Alice activates "Drake Hatcher"
    And Alice casts "Soul's Fire" targeting "Drake Hatcher" then Alice
    And the stack resolves
    Then Alice controls 1 "Drake Token"
    And Alice's "Drake Token" is 2/2
    And "Drake Hatcher" has no incubation counters
    And Alice's "Drake Token" is blue
    And Bob controls no "Drake Token"
    And Alice's "Drake Token" has flying

  @answered @model-labelled @proves:drake-hatcher
  Scenario: After Alice attacks with Drake Hatcher and Alice casts Sivvi's Valor, Drake Hatcher has 2 incubation counters
    Given Alice controls "Drake Hatcher", 2 "Mountain", "Plains"
    And Alice has "Sivvi's Valor" in hand
    And Bob controls "Giant Spider"
    When Alice attacks with "Drake Hatcher"
    And Bob blocks "Drake Hatcher" with "Giant Spider"
    And Alice casts "Sivvi's Valor" targeting "Giant Spider"
    And combat ends
    Then "Drake Hatcher" has 2 incubation counters
