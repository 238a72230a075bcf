Feature: Mystic Forge

  @answered @model-labelled @proves:mystic-forge
  Scenario: After Alice activates Mystic Forge, Alice has 1 Memnite in exile
    Given Alice controls "Mystic Forge"
    And Alice has "Memnite", "Ancient Brontodon" on top of her library
    And Bob has "Sky Skiff" on top of his library
    Then Bob cannot see "Memnite" in library
    And Alice cannot see "Sky Skiff" in library
    And Alice cannot see "Ancient Brontodon" in library
    And Alice can activate "Mystic Forge"
    And Alice can cast "Memnite" in library
    When Alice activates "Mystic Forge"
    Then Alice has 19 life
    When the stack resolves
    Then Alice can see "Ancient Brontodon" in library
    And "Mystic Forge" is tapped
    And Bob has no "Sky Skiff" in exile
    And Alice has 1 "Memnite" in exile

  @answered @model-labelled @proves:mystic-forge
  Scenario: After Alice activates Mystic Forge, Alice cannot cast Hill Giant in library by Alice's precombat main phase
    Given Alice controls "Mystic Forge", "Plains", 2 "Mountain", "Forest"
    And Alice has "Forest", "Obsianus Golem", "Hill Giant" on top of her library
    Then Alice cannot see "Obsianus Golem" in library
    And Alice cannot play "Forest" in library
    When Alice activates "Mystic Forge"
    And the game advances to Alice's precombat main phase
    Then Alice has 1 "Obsianus Golem" in hand
    And Alice cannot cast "Hill Giant" in library

  @answered @model-labelled @proves:mystic-forge
  Scenario: Alice can cast Sundial, Dawn Tyrant in library
    Given Alice controls "Mystic Forge", "Plains", "Mountain"
    And Alice has "Sundial, Dawn Tyrant" on top of her library
    Then Alice can cast "Sundial, Dawn Tyrant" in library
