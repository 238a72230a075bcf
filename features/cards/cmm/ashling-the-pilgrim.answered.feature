Feature: Ashling the Pilgrim

  @answered @model-labelled @proves:ashling-the-pilgrim
  Scenario: After Alice activates Ashling the Pilgrim, Alice has 20 life
    Given Alice controls "Ashling the Pilgrim", 4 "Mountain"
    Then Alice can activate "Ashling the Pilgrim"
    When Alice activates "Ashling the Pilgrim"
    Then Alice can activate "Ashling the Pilgrim"
    When Alice activates "Ashling the Pilgrim"
    Then Alice cannot activate "Ashling the Pilgrim" because of cost
    When the stack resolves
    Then "Ashling the Pilgrim" is 3/3
    And Alice has 20 life

  @answered @model-labelled @proves:ashling-the-pilgrim
  Scenario: After Alice activates Ashling the Pilgrim, Bob has 17 life
    Given Alice controls "Ashling the Pilgrim", 6 "Mountain"
    When Alice activates "Ashling the Pilgrim"
    And Alice activates "Ashling the Pilgrim"
    And Alice activates "Ashling the Pilgrim"
    And the stack resolves
    Then Alice has 17 life
    And Alice has 1 "Ashling the Pilgrim" in graveyard
    And Bob has 17 life

  @answered @model-labelled @proves:ashling-the-pilgrim
  Scenario: After Alice activates Ashling the Pilgrim, Bob has 17 life (2)
    Given the players are Alice, Bob and Carol
    And Alice controls "Ashling the Pilgrim", 6 "Mountain"
    When Alice activates "Ashling the Pilgrim"
    And Alice activates "Ashling the Pilgrim"
    And Alice activates "Ashling the Pilgrim"
    And the stack resolves
    Then Carol has 17 life
    And Bob has 17 life

  @answered @model-labelled @proves:ashling-the-pilgrim
  Scenario: After Alice activates Ashling the Pilgrim, Alice has 17 life
    Given Alice controls "Ashling the Pilgrim", 6 "Mountain"
    And "Ashling the Pilgrim" has 2 charge counters
    When Alice activates "Ashling the Pilgrim"
    And Alice activates "Ashling the Pilgrim"
    And Alice activates "Ashling the Pilgrim"
    And the stack resolves
    Then Alice has 17 life

  @answered @model-labelled @proves:ashling-the-pilgrim
  Scenario: After Alice activates Ashling the Pilgrim, Alice controls 1 Jace Beleren
    Given Alice controls "Ashling the Pilgrim", 6 "Mountain", "Jace Beleren"
    When Alice activates "Ashling the Pilgrim"
    And Alice activates "Ashling the Pilgrim"
    And Alice activates "Ashling the Pilgrim"
    And the stack resolves
    Then Alice controls 1 "Jace Beleren"
