Feature: A sentence after a condition

  Scenario: A player whom the second sentence itself brings up doesn't tie it to the first one's condition
    Given the card:
      """
      CARD Test Toll
      COST 0
      TYPE Sorcery
      ORACLE If you control a Forest, you gain 5 life. If you control an Island, each opponent loses half their life, rounded up.
      END
      """
    And Alice controls "Island"
    And Alice has "Test Toll" in hand
    When Alice casts "Test Toll"
    And the stack resolves
    Then Alice has 20 life
    And Bob has 10 life
