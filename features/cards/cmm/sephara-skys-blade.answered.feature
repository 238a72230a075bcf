Feature: Sephara, Sky's Blade

  @answered @model-labelled @proves:sephara-skys-blade
  Scenario: After Alice casts Sephara, Sky's Blade using its alternative cost, Alice controls 1 tapped land
    Given Alice controls "Plains", 2 "Ornithopter", 2 "Air Elemental"
    And Alice has "Sephara, Sky's Blade" in hand
    And Bob controls "Air Elemental"
    Then Alice can cast "Sephara, Sky's Blade" using its alternative cost
    When Alice casts "Sephara, Sky's Blade" using its alternative cost
    And the stack resolves
    Then "Ornithopter" has indestructible
    And "Ornithopter" is tapped
    And "Sephara, Sky's Blade" has flying
    And "Sephara, Sky's Blade" has lifelink
    And "Sephara, Sky's Blade" does not have indestructible
    And Bob's "Air Elemental" does not have indestructible
    And Alice controls 1 tapped land

  @answered @model-labelled @proves:sephara-skys-blade
  Scenario: After Alice casts Sephara, Sky's Blade using its alternative cost, Sky Skiff does not have indestructible
    Given Alice controls 2 tapped "Ornithopter", 2 "Air Elemental", 2 "Sky Skiff", "Plains"
    And Alice has "Sephara, Sky's Blade" in hand
    Then Alice cannot cast "Sephara, Sky's Blade" using its alternative cost
    When the game advances to Alice's precombat main phase
    And Alice casts "Sephara, Sky's Blade" using its alternative cost
    And the stack resolves
    Then "Sky Skiff" does not have indestructible

  @answered @model-labelled @proves:sephara-skys-blade
  Scenario: Alice cannot cast Sephara, Sky's Blade using its alternative cost
    Given Alice controls "Grizzly Bears", 2 "Air Elemental", "Hill Giant", "Plains"
    And Alice has "Sephara, Sky's Blade" in hand
    Then Alice cannot cast "Sephara, Sky's Blade" using its alternative cost

  @answered @model-labelled @proves:sephara-skys-blade
  Scenario: Nyxborn Courser does not have indestructible
    Given Alice controls "Sephara, Sky's Blade", "Nyxborn Courser"
    Then "Nyxborn Courser" does not have indestructible

  @answered @model-labelled @proves:sephara-skys-blade
  Scenario: Alice cannot cast Sephara, Sky's Blade using its alternative cost (2)
    Given Alice controls 2 "Scryb Sprites", "Ornithopter", "Plains"
    And Alice has "Sephara, Sky's Blade" in hand
    Then Alice cannot cast "Sephara, Sky's Blade" using its alternative cost
