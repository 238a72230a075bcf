Feature: Warping Wail

  @answered @model-labelled @proves:warping-wail
  Scenario: After Alice casts Warping Wail choosing mode 3 and Alice taps Eldrazi Scion Token for {C}, Alice has {C} in her mana pool
    Given Alice controls 2 "Wastes"
    And Alice has "Warping Wail" in hand
    Then Alice can cast "Warping Wail" choosing mode 3
    And Alice cannot cast "Warping Wail" choosing mode 1
    When Alice casts "Warping Wail" choosing mode 3
    And the stack resolves
    Then Alice controls 1 "Eldrazi Scion Token"
    And Alice's "Eldrazi Scion Token" is 1/1
    And Alice can tap "Eldrazi Scion Token" for {C}
    And Bob controls no "Eldrazi Scion Token"
    When Alice taps "Eldrazi Scion Token" for {C}
    Then Bob has no mana in his mana pool
    And Alice controls no "Eldrazi Scion Token"
    And Alice has {C} in her mana pool

  @answered @model-labelled @proves:warping-wail
  Scenario: After Alice casts Warping Wail choosing mode 1 targeting Savannah Lions, Alice has 1 Savannah Lions in exile by Alice's precombat main phase
    Given it is Bob's precombat main phase
    And Alice controls 2 "Wastes", "Savannah Lions"
    And Alice has "Warping Wail" in hand
    And Bob controls "Nyxborn Courser", 3 "Swamp"
    And Bob has "Scathe Zombies" in hand
    When Bob casts "Scathe Zombies"
    Then Alice cannot cast "Warping Wail" choosing mode 1 targeting "Nyxborn Courser"
    And Alice can cast "Warping Wail" choosing mode 1 targeting "Savannah Lions"
    And Alice cannot cast "Warping Wail" choosing mode 2
    When Alice casts "Warping Wail" choosing mode 1 targeting "Savannah Lions"
    And the game advances to Alice's precombat main phase
    Then Alice has 1 "Savannah Lions" in exile

  @answered @model-labelled @proves:warping-wail
  Scenario: After Alice casts Warping Wail choosing mode 2 targeting Sacred Nectar on the stack, Alice has 20 life
    Given Alice controls 2 "Wastes", 2 "Plains", "Gray Ogre"
    And Alice has "Warping Wail", "Sacred Nectar" in hand
    When Alice casts "Sacred Nectar"
    Then Alice cannot cast "Warping Wail" choosing mode 1
    And Alice can cast "Warping Wail" choosing mode 2 targeting "Sacred Nectar" on the stack
    When Alice casts "Warping Wail" choosing mode 2 targeting "Sacred Nectar" on the stack
    And the stack resolves
    Then Alice has 20 life

  @answered @model-labelled @proves:warping-wail
  Scenario: Alice can cast Warping Wail choosing mode 1 targeting Ageless Guardian
    Given Alice controls 2 "Wastes", "Ageless Guardian", "Savannah Lions"
    And Alice has "Warping Wail" in hand
    Then Alice can cast "Warping Wail" choosing mode 1 targeting "Ageless Guardian"
