Feature: Grow from the Ashes

  @proves:grow-from-the-ashes
  Scenario: Kicked, it shuffles only once
    Given Alice controls 5 "Forest"
    And Alice has "Grow from the Ashes" in hand
    And Alice has "Island", "Plains" on top of her library
    And Bob controls "Cosi's Trickster"
    When Alice casts "Grow from the Ashes" using kicker
    And the top of the stack resolves
    And Alice answers "search" with "Island", "Plains"
    Then "Cosi's Trickster" triggered 1 time
    And the stack is "Cosi's Trickster"

  @proves:grow-from-the-ashes
  Scenario: Unkicked, it shuffles only once
    Given Alice controls 3 "Forest"
    And Alice has "Grow from the Ashes" in hand
    And Alice has "Island" on top of her library
    And Bob controls "Cosi's Trickster"
    When Alice casts "Grow from the Ashes"
    And the top of the stack resolves
    And Alice answers "search" with "Island"
    Then "Cosi's Trickster" triggered 1 time
    And the stack is "Cosi's Trickster"
