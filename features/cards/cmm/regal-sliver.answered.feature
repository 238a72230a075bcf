Feature: Regal Sliver

  @answered @model-labelled @proves:regal-sliver
  Scenario: After Alice casts Regal Sliver, Regal Sliver is 3/3 by Bob's precombat main phase
    Given Alice controls 4 "Plains", "Pearled Unicorn"
    And Alice has "Regal Sliver" in hand
    And Bob controls "Metallic Sliver"
    And Alice is the monarch
    When Alice casts "Regal Sliver"
    And the stack resolves
    Then "Regal Sliver" is 4/4
    And "Pearled Unicorn" is 2/2
    And "Metallic Sliver" is 1/1
    When the game advances to Bob's precombat main phase
    Then "Regal Sliver" is 3/3

  @answered @model-labelled @proves:regal-sliver
  Scenario: After Alice casts Regal Sliver, Alice is the monarch
    Given Alice controls 4 "Plains"
    And Alice has "Regal Sliver" in hand
    And Bob is the monarch
    When Alice casts "Regal Sliver"
    And the stack resolves
    Then Alice is the monarch

  @answered @model-labelled @proves:regal-sliver
  Scenario: After Alice casts Regal Sliver, Alice is the monarch (2)
    Given Alice controls 4 "Plains"
    And Alice has "Regal Sliver" in hand
    When Alice casts "Regal Sliver"
    And the stack resolves
    Then Alice is the monarch

  @answered @model-labelled @proves:regal-sliver
  Scenario: After Alice casts Regal Sliver and Alice casts Obsianus Golem, Regal Sliver is 3/3
    Given Alice controls 10 "Plains"
    And Alice has "Regal Sliver", "Obsianus Golem" in hand
    When Alice casts "Regal Sliver"
    And the stack resolves
    And Alice casts "Obsianus Golem"
    And the stack resolves
    Then "Regal Sliver" is 3/3

  @answered @model-labelled @proves:regal-sliver
  Scenario: After Alice casts Regal Sliver, Sliver Construct has no abilities
    Given Alice controls 4 "Plains"
    And Alice has "Regal Sliver" in hand
    And Bob controls "Sliver Construct"
    When Alice casts "Regal Sliver"
    And the stack resolves
    Then "Sliver Construct" has no abilities
