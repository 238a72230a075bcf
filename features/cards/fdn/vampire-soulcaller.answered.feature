Feature: Vampire Soulcaller

  @answered @model-labelled @proves:vampire-soulcaller
  Scenario: After Alice casts Vampire Soulcaller, Vampire Soulcaller has flying
    Given Alice controls 5 "Swamp"
    And Alice has "Vampire Soulcaller" in hand
    And Alice has "Ancient Brontodon" in graveyard
    When Alice casts "Vampire Soulcaller"
    And the stack resolves
    Then Alice has 1 "Ancient Brontodon" in hand
    And "Vampire Soulcaller" has flying

  @answered @model-labelled @proves:vampire-soulcaller
  Scenario: After Alice casts Vampire Soulcaller, Alice cannot answer target with Bob's Craw Wurm in graveyard
    Given Alice controls 5 "Swamp"
    And Alice has "Vampire Soulcaller" in hand
    And Alice has "Gray Ogre", "Craw Wurm" in graveyard
    And Bob has "Craw Wurm" in graveyard
    When Alice casts "Vampire Soulcaller"
    And the stack resolves
    Then Alice cannot answer "target" with Bob's "Craw Wurm" in graveyard

  @answered @model-labelled @proves:vampire-soulcaller
  Scenario: After Alice casts Vampire Soulcaller and Bob attacks with Fire Elemental, Alice cannot block Fire Elemental with Vampire Soulcaller
    Given Alice controls 5 "Swamp"
    And Alice has "Vampire Soulcaller" in hand
    And Bob controls "Fire Elemental"
    When Alice casts "Vampire Soulcaller"
    And the game advances to Bob's beginning of combat
    And Bob attacks with "Fire Elemental"
    Then Alice cannot block "Fire Elemental" with "Vampire Soulcaller"

  @answered @model-labelled @proves:vampire-soulcaller
  Scenario: After Alice casts Vampire Soulcaller, Alice cannot answer target with Forest in graveyard
    Given Alice controls 5 "Swamp"
    And Alice has "Vampire Soulcaller" in hand
    And Alice has "Forest", "Savannah Lions", "Merfolk of the Pearl Trident" in graveyard
    When Alice casts "Vampire Soulcaller"
    And the stack resolves
    Then Alice cannot answer "target" with "Forest" in graveyard
