Feature: Opening
  Scenario: A new game starts from its decks
    Given the seed is 3
    And a new game with these decks:
      """
      8 Forest
      ---
      9 Island
      """
    Then Alice is asked "starting-player"
