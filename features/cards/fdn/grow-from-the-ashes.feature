Feature: Grow from the Ashes

  @proves:grow-from-the-ashes
  Scenario: Kicked, it shuffles only once
    Given the card:
      """
      CARD Test Shuffle Tax
      COST 1
      TYPE Artifact
      TRIGGERED performs(opponent, shuffle)
        lose-life that-player, 2
      END
      """
    And Alice controls 5 "Forest"
    And Alice has "Grow from the Ashes" in hand
    And Alice has "Island", "Plains" on top of her library
    And Bob controls "Test Shuffle Tax"
    When Alice casts "Grow from the Ashes" using kicker
    And the stack resolves
    And Alice answers "search" with "Island", "Plains"
    Then Alice has 18 life

  @proves:grow-from-the-ashes
  Scenario: Unkicked, it shuffles only once
    Given the card:
      """
      CARD Test Shuffle Tax
      COST 1
      TYPE Artifact
      TRIGGERED performs(opponent, shuffle)
        lose-life that-player, 2
      END
      """
    And Alice controls 3 "Forest"
    And Alice has "Grow from the Ashes" in hand
    And Alice has "Island" on top of her library
    And Bob controls "Test Shuffle Tax"
    When Alice casts "Grow from the Ashes"
    And the stack resolves
    And Alice answers "search" with "Island"
    Then Alice has 18 life
