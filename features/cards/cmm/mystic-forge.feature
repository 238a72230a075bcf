Feature: Mystic Forge

  @proves:mystic-forge
  Scenario: A colorless spell need not be an artifact
    Given Alice controls "Mystic Forge", 6 "Forest"
    And Alice has "Scion of Ugin" on top of her library
    Then Alice can cast "Scion of Ugin" in library
