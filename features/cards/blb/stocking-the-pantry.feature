Feature: Stocking the Pantry

  @proves:stocking-the-pantry
  Scenario: A counter on a noncreature supplies nothing
    Given the card:
      """
      CARD Gilding
      COST 0
      TYPE Sorcery
      SPELL
        put-counters 1, +1/+1, artifact
      END
      """
    And Alice controls "Stocking the Pantry", "Sol Ring"
    And Alice has "Gilding" in hand
    When Alice casts "Gilding"
    And the stack resolves
    Then "Sol Ring" has 1 +1/+1 counter
    And "Stocking the Pantry" has no counters
