Feature: Myriad Landscape

  @proves:myriad-landscape
  Scenario: A third land of the same type can't be found
    Given Alice controls "Myriad Landscape", 2 "Island"
    And Alice has 3 "Forest" on top of her library
    When Alice activates ability 2 of "Myriad Landscape"
    And the stack resolves
    Then Alice can answer "search" with 2 "Forest"
    And Alice cannot answer "search" with 3 "Forest"
