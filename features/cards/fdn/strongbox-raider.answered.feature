Feature: Strongbox Raider

  @answered @model-labelled @proves:strongbox-raider
  Scenario: After Alice casts Strongbox Raider, Alice cannot cast Savannah Lions in exile by Alice's precombat main phase
    Given Alice controls 3 "Mountain", "Savannah Lions", "Plains"
    And Alice has "Strongbox Raider" in hand
    And Alice has "Savannah Lions" on top of her library
    And Bob controls "Plains"
    When Alice attacks with "Savannah Lions"
    And combat ends
    And Alice casts "Strongbox Raider"
    And the stack resolves
    Then Alice is asked "choose"
    When Alice answers "choose" with Alice's "Savannah Lions" in exile
    Then Bob has 0 cards in exile
    When the game advances to Bob's precombat main phase
    Then Alice has 2 cards in exile
    And Bob cannot cast Alice's "Savannah Lions" in exile
    When the game advances to Alice's precombat main phase
    Then Alice can cast "Savannah Lions" in exile
    When the game advances to Alice's precombat main phase
    Then Alice cannot cast "Savannah Lions" in exile

  @answered @model-labelled @proves:strongbox-raider
  Scenario: After Alice casts Strongbox Raider and Bob casts Boomerang, Alice can cast Strongbox Raider
    Given Alice controls 7 "Mountain", "Plains"
    And Alice has "Strongbox Raider" in hand
    And Bob controls 2 "Island"
    And Bob has "Boomerang" in hand
    When Alice casts "Strongbox Raider"
    And the top of the stack resolves
    And Bob casts "Boomerang" targeting "Strongbox Raider"
    And the top of the stack resolves
    Then Alice can cast "Strongbox Raider"

  @answered @model-labelled @proves:strongbox-raider
  Scenario: After Alice casts Strongbox Raider, Alice has 2 cards in exile
    Given Alice controls 4 "Mountain", "Merfolk of the Pearl Trident"
    And Alice has "Strongbox Raider" in hand
    When Alice attacks with "Merfolk of the Pearl Trident"
    And combat ends
    And Alice casts "Strongbox Raider"
    And the stack resolves
    Then Alice has 2 cards in exile

  @answered @model-labelled @proves:strongbox-raider
  Scenario: After Alice casts Strongbox Raider, Alice has priority
    Given Alice controls 4 "Mountain", "Ashcoat Bear", "Dryad Arbor"
    And Alice has "Strongbox Raider" in hand
    And Alice has "Dryad Arbor" on top of her library
    When Alice attacks with "Dryad Arbor", "Ashcoat Bear"
    And combat ends
    And Alice casts "Strongbox Raider"
    And the stack resolves
    And Alice answers "choose" with Alice's "Dryad Arbor" in exile
    Then Alice has priority
