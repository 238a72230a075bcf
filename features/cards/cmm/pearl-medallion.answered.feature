Feature: Pearl Medallion

  @answered @model-labelled @proves:pearl-medallion
  Scenario: After Alice casts Pearled Unicorn, Alice controls 2 tapped lands
    Given Alice controls "Pearl Medallion", 3 "Plains"
    And Alice has "Pearled Unicorn" in hand
    When Alice casts "Pearled Unicorn"
    And the stack resolves
    Then Alice controls 2 tapped lands

  @answered @model-labelled @proves:pearl-medallion
  Scenario: After Bob casts Circle of Protection: Red, Bob cannot activate Circle of Protection: Red because of cost
    Given it is Bob's precombat main phase
    And Alice controls "Pearl Medallion"
    And Bob controls 2 "Plains"
    And Bob has "Circle of Protection: Red" in hand
    When Bob casts "Circle of Protection: Red"
    And the stack resolves
    Then Bob cannot activate "Circle of Protection: Red" because of cost

  @answered @model-labelled @proves:pearl-medallion
  Scenario: Alice cannot activate Circle of Protection: Red because of cost
    Given Alice controls "Pearl Medallion", "Circle of Protection: Red"
    Then Alice cannot activate "Circle of Protection: Red" because of cost

  @answered @model-labelled @proves:pearl-medallion
  Scenario: After Alice casts Pearl Medallion and Alice casts Craw Wurm, Alice controls 6 tapped lands
    Given Alice controls 6 "Forest"
    And Alice has "Pearl Medallion", "Craw Wurm" in hand
    When Alice casts "Pearl Medallion"
    And the game advances to Alice's precombat main phase
    And Alice casts "Craw Wurm"
    And the stack resolves
    Then Alice controls 6 tapped lands
