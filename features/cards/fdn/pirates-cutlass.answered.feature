Feature: Pirate's Cutlass

  @answered @model-labelled @proves:pirates-cutlass
  Scenario: Alice cannot use equip of Pirate's Cutlass because of cost
    Given Alice controls "Grizzly Bears", "Pirate's Cutlass", "Forest"
    Then Alice cannot use equip of "Pirate's Cutlass" because of cost

  @answered @model-labelled @proves:pirates-cutlass
  Scenario: After Alice casts Pirate's Cutlass, Alice can use equip of Pirate's Cutlass
    Given Alice controls 3 "Forest", "Swab Goblin", 2 "Firdoch Core"
    And Alice has "Pirate's Cutlass" in hand
    And Bob controls "Firdoch Core"
    When Alice casts "Pirate's Cutlass"
    And the stack resolves
    Then Alice is asked "target"
    And Alice cannot answer "target" with "Forest"
    And Alice cannot answer "target" with Bob's "Firdoch Core"
    When Alice answers "target" with Alice's "Firdoch Core"
    Then Alice can use equip of "Pirate's Cutlass"

  @answered @model-labelled @proves:pirates-cutlass
  Scenario: After Alice casts Pirate's Cutlass, Swab Goblin is 4/3
    Given Alice controls 3 "Forest", "Swab Goblin"
    And Alice has "Pirate's Cutlass" in hand
    When Alice casts "Pirate's Cutlass"
    And the stack resolves
    Then "Swab Goblin" is 4/3
