Feature: Cunning Rhetoric

  @answered @model-labelled @proves:cunning-rhetoric
  Scenario: After Bob attacks Jace Beleren with Hill Giant, Alice can cast Seal of Strength in exile by Alice's precombat main phase
    Given it is Bob's precombat main phase
    And Alice controls "Cunning Rhetoric", "Jace Beleren", "Mountain"
    And Bob controls "Hill Giant"
    And Bob has "Seal of Strength" on top of his library
    When Bob attacks "Jace Beleren" with "Hill Giant"
    And the game advances to Alice's precombat main phase
    Then Bob has 1 "Seal of Strength" in exile
    And Alice can cast "Seal of Strength" in exile

  @answered @model-labelled @proves:cunning-rhetoric
  Scenario: After Bob attacks with Hill Giant, Bob cannot cast Savannah Lions in exile
    Given Alice controls "Cunning Rhetoric", "Enormous Baloth", 2 "Island", "Plains"
    And Bob controls "Tundra", "Hill Giant", "Island"
    And Bob has "Boomerang" in hand
    And Bob has "Grizzly Bears", "Savannah Lions" on top of his library
    When the game advances to Bob's precombat main phase
    And Bob attacks with "Hill Giant"
    And combat ends
    Then Bob cannot cast "Savannah Lions" in exile

  @answered @model-labelled @proves:cunning-rhetoric
  Scenario: After Carol attacks Bob with Savannah Lions, Carol has 0 cards in exile
    Given the players are Alice, Bob and Carol
    And it is Carol's precombat main phase
    And Alice controls "Cunning Rhetoric"
    And Carol controls "Savannah Lions"
    When Carol attacks Bob with "Savannah Lions"
    And combat ends
    Then Carol has 0 cards in exile

  @answered @model-labelled @proves:cunning-rhetoric
  Scenario: After Bob attacks with Gray Ogre, Alice can cast Scathe Zombies in exile by Alice's precombat main phase
    Given it is Bob's precombat main phase
    And Alice controls "Cunning Rhetoric", "Plains", 2 "Mountain"
    And Bob controls "Gray Ogre"
    And Bob has "Scathe Zombies" on top of his library
    When Bob attacks with "Gray Ogre"
    And the game advances to Alice's precombat main phase
    Then Alice can cast "Scathe Zombies" in exile

  @answered @model-labelled @proves:cunning-rhetoric
  Scenario: After Carol attacks Alice with Hill Giant, Grizzly Bears, Bob has 0 cards in exile
    Given the players are Alice, Bob and Carol
    And it is Carol's precombat main phase
    And Alice controls "Cunning Rhetoric"
    And Carol controls "Hill Giant", "Grizzly Bears"
    When Carol attacks Alice with "Hill Giant", "Grizzly Bears"
    And the stack resolves
    Then Carol has 1 cards in exile
    And Bob has 0 cards in exile
    And Carol has priority

  @answered @model-labelled @proves:cunning-rhetoric
  Scenario: After Bob attacks with Merfolk of the Pearl Trident, Grizzly Bears, Alice has no Air Elemental in exile
    Given it is Bob's precombat main phase
    And Alice controls "Cunning Rhetoric"
    And Alice has "Air Elemental" on top of her library
    And Bob controls "Merfolk of the Pearl Trident", "Grizzly Bears"
    And "Grizzly Bears" is owned by Alice
    When Bob attacks with "Merfolk of the Pearl Trident", "Grizzly Bears"
    And the stack resolves
    Then Alice has no "Air Elemental" in exile
    And Bob has priority

  @answered @model-labelled @proves:cunning-rhetoric
  Scenario: After Alice casts Hill Giant in exile, Alice cannot cast Ashcoat Bear because of cost
    Given Alice controls "Cunning Rhetoric", 4 "Forest", "Plains", "Mountain"
    And Alice has "Ashcoat Bear" on top of her library
    And Bob controls "Ashcoat Bear"
    And Bob has "Dryad Arbor", "Hill Giant" on top of his library
    When the game advances to Bob's precombat main phase
    And Bob attacks with "Ashcoat Bear"
    And the game advances to Alice's precombat main phase
    And Alice casts "Hill Giant" in exile
    Then Alice cannot cast "Ashcoat Bear" because of cost
