Feature: Calamity of the Titans

  @answered @model-labelled @proves:calamity-of-the-titans
  Scenario: After Alice casts Calamity of the Titans, Bob has 1 Savannah Lions in exile by Bob's upkeep
    Given Alice controls 6 "Wastes", "Jace Beleren"
    And Alice has "Calamity of the Titans", "Obsianus Golem" in hand
    And Bob controls "Savannah Lions"
    Then Alice can cast "Calamity of the Titans"
    When Alice casts "Calamity of the Titans"
    And the game advances to Bob's upkeep
    Then Alice has 1 "Jace Beleren" in exile
    And Alice controls 6 "Wastes"
    And Bob has 1 "Savannah Lions" in exile

  @answered @model-labelled @proves:calamity-of-the-titans
  Scenario: After Alice casts Calamity of the Titans, Alice controls 1 Jace Beleren
    Given Alice controls 6 "Wastes", "Hill Giant", "Jace Beleren"
    And Alice has "Calamity of the Titans", "Memnite" in hand
    When Alice casts "Calamity of the Titans"
    And the stack resolves
    Then Alice controls 1 "Hill Giant"
    And Alice controls 1 "Jace Beleren"

  @answered @model-labelled @proves:calamity-of-the-titans
  Scenario: Alice cannot cast Calamity of the Titans by Alice's precombat main phase
    Given Alice controls 6 "Wastes"
    And Alice has "Calamity of the Titans", "Nyxborn Courser" in hand
    When the game advances to Alice's precombat main phase
    Then Alice cannot cast "Calamity of the Titans"

  @answered @model-labelled @proves:calamity-of-the-titans
  Scenario: After Alice casts Calamity of the Titans, Alice controls 1 Obsianus Golem
    Given Alice controls 6 "Wastes", "Obsianus Golem"
    And Alice has "Calamity of the Titans", "Obsianus Golem" in hand
    When Alice casts "Calamity of the Titans"
    And the stack resolves
    Then Alice controls 1 "Obsianus Golem"
