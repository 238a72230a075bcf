Feature: Mild-Mannered Librarian

  @answered @model-labelled @proves:mild-mannered-librarian
  Scenario: After Alice activates Mild-Mannered Librarian, Alice cannot activate Mild-Mannered Librarian by Alice's upkeep
    Given Alice controls "Mild-Mannered Librarian", 4 "Forest"
    Then Alice can activate "Mild-Mannered Librarian"
    When Alice activates "Mild-Mannered Librarian"
    And the stack resolves
    Then "Mild-Mannered Librarian" is 3/3
    And Alice has 1 cards in hand
    And Alice controls 4 tapped lands
    And Bob has 0 cards in hand
    When the game advances to Alice's upkeep
    Then "Mild-Mannered Librarian" is a Werewolf
    And Alice cannot activate "Mild-Mannered Librarian"
