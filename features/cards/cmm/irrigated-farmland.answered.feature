Feature: Irrigated Farmland

  @answered @model-labelled @proves:irrigated-farmland
  Scenario: Irrigated Farmland has cycling
    Given Alice controls "Irrigated Farmland"
    Then "Irrigated Farmland" is a Plains
    And "Irrigated Farmland" is an Island
    And "Irrigated Farmland" has cycling

  @answered @model-labelled @proves:irrigated-farmland
  Scenario: After Alice plays Irrigated Farmland and Alice uses cycling of Irrigated Farmland in hand, Alice controls 4 tapped lands
    Given Alice controls 2 "Forest", 2 "Island"
    And Alice has "Irrigated Farmland", "Boomerang" in hand
    When Alice plays "Irrigated Farmland"
    Then "Irrigated Farmland" is tapped
    When Alice casts "Boomerang" targeting "Irrigated Farmland"
    And the top of the stack resolves
    Then Alice can use cycling of "Irrigated Farmland" in hand
    When Alice uses cycling of "Irrigated Farmland" in hand
    And the stack resolves
    Then Alice controls 4 tapped lands
