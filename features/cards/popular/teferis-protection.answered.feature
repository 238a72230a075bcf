Feature: Teferi's Protection

  @answered @model-labelled @proves:teferis-protection
  Scenario: After Alice casts Teferi's Protection and Alice casts Sacred Nectar, Alice has 24 life
    Given Alice controls 3 "Plains"
    And Alice has "Teferi's Protection", "Sacred Nectar" in hand
    And Bob controls 4 "Plains"
    And Bob has "Angel's Mercy" in hand
    When Alice casts "Teferi's Protection"
    And the stack resolves
    Then Alice controls no "Plains"
    And Alice has 1 "Teferi's Protection" in exile
    And Bob controls 4 "Plains"
    When Bob casts "Angel's Mercy"
    And the game advances to Alice's precombat main phase
    Then Bob has 27 life
    When Alice casts "Sacred Nectar"
    And the stack resolves
    Then Alice has 24 life

  @answered @model-labelled @proves:teferis-protection
  Scenario: After Alice casts Teferi's Protection and Bob casts Lava Axe, Bob has 15 life by Bob's upkeep
    Given Alice controls 3 "Plains"
    And Alice has "Teferi's Protection" in hand
    And Bob controls 5 "Mountain"
    And Bob has "Lava Axe" in hand
    When Alice casts "Teferi's Protection"
    And the game advances to Bob's precombat main phase
    Then Bob cannot cast "Lava Axe" targeting Alice
    And Bob can cast "Lava Axe"
    And Bob can cast "Lava Axe" targeting Bob
    When Bob casts "Lava Axe" targeting Bob
    And the game advances to Bob's upkeep
    Then Bob has 15 life

  @answered @model-labelled @proves:teferis-protection
  Scenario: After Alice casts Teferi's Protection, Alice can cast Lightning Helix targeting Alice by Alice's precombat main phase
    Given Alice controls 2 "Plains", "Mountain"
    And Alice has "Teferi's Protection", "Lightning Helix" in hand
    When Alice casts "Teferi's Protection"
    And the game advances to Alice's precombat main phase
    Then Alice can cast "Lightning Helix" targeting Alice
