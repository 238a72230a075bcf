Feature: Vizier of the Menagerie

  @answered @model-labelled @proves:vizier-of-the-menagerie
  Scenario: Alice can cast Pearled Unicorn in library
    Given Alice controls "Vizier of the Menagerie", "Plains", 2 "Mountain"
    And Alice has "Pearled Unicorn", "Craw Wurm" on top of her library
    And Bob has "Ancient Brontodon" on top of his library
    Then Bob cannot see "Pearled Unicorn" in library
    And Alice cannot see "Ancient Brontodon" in library
    And Alice cannot see "Craw Wurm" in library
    And Alice can cast "Pearled Unicorn" in library

  @answered @model-labelled @proves:vizier-of-the-menagerie
  Scenario: Alice cannot cast Sky Skiff in library by Alice's precombat main phase
    Given Alice controls "Vizier of the Menagerie", 4 "Forest"
    And Alice has "Hill Giant", "Sky Skiff" on top of her library
    Then Alice can cast "Hill Giant" in library
    When the game advances to Alice's precombat main phase
    Then Alice can see "Sky Skiff" in library
    And Alice cannot cast "Sky Skiff" in library

  @answered @model-labelled @proves:vizier-of-the-menagerie
  Scenario: After Alice casts Vizier of the Menagerie, Bob cannot cast Air Elemental because of cost by Bob's precombat main phase
    Given Alice controls 4 "Forest"
    And Alice has "Vizier of the Menagerie" in hand
    And Bob controls 4 "Forest", "Plains"
    And Bob has "Air Elemental" on top of his library
    When Alice casts "Vizier of the Menagerie"
    And the game advances to Bob's precombat main phase
    Then Bob cannot cast "Air Elemental" because of cost

  @answered @model-labelled @proves:vizier-of-the-menagerie
  Scenario: After Alice casts Boomerang targeting Mountain, Alice controls 2 tapped lands
    Given Alice controls "Vizier of the Menagerie", "Mountain", 2 "Island"
    And Alice has "Boomerang" in hand
    And Alice has "Dryad Arbor" on top of her library
    Then Alice cannot play "Dryad Arbor" in library
    When Alice casts "Boomerang" targeting "Mountain"
    And the stack resolves
    Then Alice controls 2 tapped lands
