Feature: Strix Lookout

  @answered @model-labelled @proves:strix-lookout
  Scenario: After Alice activates Strix Lookout, Strix Lookout is tapped
    Given Alice controls "Strix Lookout", 2 "Island"
    And Alice has "Savannah Lions" in hand
    And Bob has "Grizzly Bears" in hand
    Then Alice can activate "Strix Lookout"
    And "Strix Lookout" has flying
    And "Strix Lookout" has vigilance
    When Alice activates "Strix Lookout"
    And the stack resolves
    Then Alice is asked "discard"
    When Alice answers "discard" with "Savannah Lions"
    Then Bob has 1 cards in hand
    And Alice has 1 cards in hand
    And Alice controls 2 tapped lands
    And "Strix Lookout" is tapped
