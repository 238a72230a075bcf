Feature: Vizier of the Menagerie

  @proves:vizier-of-the-menagerie
  Scenario: Colored mana pays for a creature spell's colorless symbol
    Given Alice controls "Vizier of the Menagerie", 6 "Forest"
    And Alice has "Zhulodok, Void Gorger" in hand
    Then Alice can cast "Zhulodok, Void Gorger"

  @proves:vizier-of-the-menagerie
  Scenario: A creature's ability still needs its own color
    Given Alice controls "Vizier of the Menagerie", "Shivan Dragon", "Forest"
    Then Alice cannot activate "Shivan Dragon" because of cost
