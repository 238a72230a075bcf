Feature: Ancestral Blade

  @answered @model-labelled @proves:ancestral-blade
  Scenario: Alice cannot use equip of Ancestral Blade because of cost
    Given Alice controls "Scathe Zombies", "Ancestral Blade"
    Then "Ancestral Blade" has equip
    And Alice cannot use equip of "Ancestral Blade" because of cost

  @answered @model-labelled @proves:ancestral-blade
  Scenario: Alice can use equip of Ancestral Blade
    Given Alice controls "Ancestral Blade", "Savannah Lions", "Plains"
    Then Alice can use equip of "Ancestral Blade"

  @answered @model-labelled @proves:ancestral-blade
  Scenario: After Alice casts Ancestral Blade, Alice's Soldier Token is white
    Given Alice controls 2 "Plains"
    And Alice has "Ancestral Blade" in hand
    When Alice casts "Ancestral Blade"
    And the stack resolves
    Then "Ancestral Blade" is attached to Alice's "Soldier Token"
    And Alice's "Soldier Token" is 2/2
    And Alice's "Soldier Token" is white

  @answered @model-labelled @proves:ancestral-blade
  Scenario: After Alice casts Ancestral Blade, Alice controls 1 Soldier Token
    Given Alice controls 2 "Plains"
    And Alice has "Ancestral Blade" in hand
    When Alice casts "Ancestral Blade"
    And the stack resolves
    Then Alice controls 1 "Soldier Token"

  @answered @model-labelled @proves:ancestral-blade
  Scenario: After Alice casts Ancestral Blade, Alice has priority
    Given Alice controls 2 "Plains"
    And Alice has "Ancestral Blade" in hand
    When Alice casts "Ancestral Blade"
    And the stack resolves
    Then Alice has priority
