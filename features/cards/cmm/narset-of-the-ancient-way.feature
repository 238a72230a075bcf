Feature: Narset of the Ancient Way

  @proves:narset-of-the-ancient-way
  Scenario: The emblem is a colorless source, whatever the spell's color
    Given Alice controls "Narset of the Ancient Way", "Mountain"
    And "Narset of the Ancient Way" has 7 loyalty
    And Alice has "Shock" in hand
    And Bob controls "Silver Knight"
    When Alice activates ability 3 of "Narset of the Ancient Way"
    And the stack resolves
    And Alice casts "Shock" targeting Bob
    And Alice answers "target" with "Silver Knight"
    And the stack resolves
    Then Bob has "Silver Knight" in graveyard
