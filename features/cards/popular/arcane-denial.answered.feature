Feature: Arcane Denial

  @answered @model-labelled @proves:arcane-denial
  Scenario: After Bob activates Prodigal Sorcerer targeting Hill Giant, Alice cannot cast Arcane Denial targeting Prodigal Sorcerer on the stack
    Given it is Bob's precombat main phase
    And Alice controls 2 "Island"
    And Alice has "Arcane Denial" in hand
    And Bob controls 3 "Plains", "Hill Giant", "Prodigal Sorcerer"
    And Bob has "Pearled Unicorn" in hand
    When Bob casts "Pearled Unicorn"
    And Bob activates "Prodigal Sorcerer" targeting "Hill Giant"
    Then Alice cannot cast "Arcane Denial" targeting "Prodigal Sorcerer" on the stack

  @answered @model-labelled @proves:arcane-denial
  Scenario: After Alice casts Arcane Denial targeting Obsianus Golem on the stack, Alice has 1 cards in hand
    Given it is Bob's precombat main phase
    And Alice controls 3 "Island"
    And Alice has "Arcane Denial", "Reach Through Mists" in hand
    And Bob controls 6 "Island"
    And Bob has "Obsianus Golem" in hand
    When Bob casts "Obsianus Golem"
    And Alice casts "Reach Through Mists"
    And Alice casts "Arcane Denial" targeting "Obsianus Golem" on the stack
    And the stack resolves
    Then Alice has 1 cards in hand
