Feature: Scourge of the Throne

  @proves:scourge-of-the-throne
  Scenario: A planeswalker is not the player with the most life, even when nobody has any
    Given Alice controls "Scourge of the Throne", "Platinum Angel"
    And Bob controls "Jace Beleren", "Platinum Angel"
    And Alice has 0 life
    And Bob has 0 life
    When Alice attacks "Jace Beleren" with "Scourge of the Throne"
    Then the stack is empty
    And "Scourge of the Throne" triggered 0 times
    And it is Alice's declare attackers step
