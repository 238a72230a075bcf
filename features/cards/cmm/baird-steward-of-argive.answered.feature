Feature: Baird, Steward of Argive

  @answered @model-labelled @proves:baird-steward-of-argive
  Scenario: Bob can attack with Air Elemental
    Given it is Bob's precombat main phase
    And Alice controls "Baird, Steward of Argive", "Jace Beleren"
    And Bob controls "Air Elemental", "Plains", "Scathe Zombies"
    Then Bob cannot attack with "Air Elemental", "Scathe Zombies"
    And Bob cannot attack "Jace Beleren" with "Air Elemental", "Scathe Zombies"
    And "Baird, Steward of Argive" has vigilance
    And Bob can attack with "Air Elemental"

  @answered @model-labelled @proves:baird-steward-of-argive
  Scenario: After Alice casts Baird, Steward of Argive, Alice can attack with Ancient Brontodon
    Given Alice controls 4 "Plains", "Ancient Brontodon"
    And Alice has "Baird, Steward of Argive" in hand
    And Bob controls "Jace Beleren"
    When Alice casts "Baird, Steward of Argive"
    And the stack resolves
    Then Alice can attack "Jace Beleren" with "Ancient Brontodon"
    And Alice can attack with "Ancient Brontodon"
