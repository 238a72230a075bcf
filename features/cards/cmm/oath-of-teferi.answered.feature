Feature: Oath of Teferi

  @answered @model-labelled @proves:oath-of-teferi
  Scenario: After Alice casts Oath of Teferi, Bob controls 1 Merfolk of the Pearl Trident by Bob's upkeep
    Given Alice controls 4 "Plains", "Island", "Merfolk of the Pearl Trident"
    And Alice has "Oath of Teferi" in hand
    And Bob controls "Hill Giant"
    And "Merfolk of the Pearl Trident" is owned by Bob
    When Alice casts "Oath of Teferi"
    And the stack resolves
    Then Alice is asked "target"
    And Alice cannot answer "target" with "Oath of Teferi"
    And Alice cannot answer "target" with "Hill Giant"
    When Alice answers "target" with "Merfolk of the Pearl Trident"
    Then Bob has 1 "Merfolk of the Pearl Trident" in exile
    When the game advances to Bob's upkeep
    Then Bob controls 1 "Merfolk of the Pearl Trident"

  @answered @model-labelled @proves:oath-of-teferi
  Scenario: After Alice casts Oath of Teferi and Alice casts Time Stop, Alice controls 8 Island by Alice's precombat main phase
    Given Alice controls 4 "Plains", 8 "Island"
    And Alice has "Oath of Teferi", "Time Stop" in hand
    When Alice casts "Oath of Teferi"
    And the stack resolves
    And Alice answers "target" with Alice's untapped "Island"
    And Alice casts "Time Stop"
    And the game advances to Alice's precombat main phase
    Then Alice controls 8 "Island"

  @answered @model-labelled @proves:oath-of-teferi
  Scenario: After Alice casts Oath of Teferi and Alice activates ability 2 of Jace Beleren, Alice can activate ability 1 of Jace Beleren
    Given Alice controls 4 "Plains", "Island", "Jace Beleren"
    And Alice has "Oath of Teferi" in hand
    When Alice casts "Oath of Teferi"
    And the stack resolves
    And Alice answers "target" with "Jace Beleren"
    And the game advances to Alice's precombat main phase
    And Alice activates ability 2 of "Jace Beleren" targeting Bob
    And the stack resolves
    Then Alice can activate ability 1 of "Jace Beleren"

  @answered @model-labelled @proves:oath-of-teferi
  Scenario: After Alice casts Oath of Teferi, Oath of Teferi triggered 2 times by Alice's precombat main phase
    Given Alice controls 3 "Plains", 2 "Island"
    And Alice has "Oath of Teferi" in hand
    When Alice casts "Oath of Teferi"
    And the top of the stack resolves
    And Alice answers "target" with "Plains"
    And the game advances to Alice's precombat main phase
    Then "Oath of Teferi" triggered 2 times

  @answered @model-labelled @proves:oath-of-teferi
  Scenario: After Alice casts Oath of Teferi and Alice activates ability 2 of Jace Beleren, Alice cannot activate ability 1 of Jace Beleren
    Given Alice controls 4 "Plains", "Island", "Jace Beleren"
    And Alice has "Oath of Teferi" in hand
    When Alice casts "Oath of Teferi"
    And the top of the stack resolves
    And Alice answers "target" with "Plains"
    And the top of the stack resolves
    And Alice activates ability 2 of "Jace Beleren" targeting Bob
    And the stack resolves
    And Alice activates ability 2 of "Jace Beleren" targeting Alice
    And the stack resolves
    Then Alice cannot activate ability 1 of "Jace Beleren"
