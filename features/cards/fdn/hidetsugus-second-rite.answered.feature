Feature: Hidetsugu's Second Rite

  @answered @model-labelled @proves:hidetsugus-second-rite
  Scenario: After Alice casts Hidetsugu's Second Rite targeting Alice, Alice has 20 life
    Given Alice controls 4 "Mountain"
    And Alice has "Hidetsugu's Second Rite" in hand
    Then Alice can cast "Hidetsugu's Second Rite" targeting Bob
    And Alice can cast "Hidetsugu's Second Rite" targeting Alice
    When Alice casts "Hidetsugu's Second Rite" targeting Alice
    And the stack resolves
    Then Alice has 20 life

  @answered @model-labelled @proves:hidetsugus-second-rite
  Scenario: After Alice casts Hidetsugu's Second Rite targeting Bob, Bob loses
    Given the players are Alice, Bob and Carol
    And Alice controls 4 "Mountain"
    And Alice has "Hidetsugu's Second Rite" in hand
    And Bob has 10 life
    When Alice casts "Hidetsugu's Second Rite" targeting Bob
    And the stack resolves
    Then Carol has 20 life
    And Bob loses

  @answered @model-labelled @proves:hidetsugus-second-rite
  Scenario: After Alice casts Hidetsugu's Second Rite targeting Carol, Carol loses
    Given the players are Alice, Bob and Carol
    And Alice controls 4 "Mountain"
    And Alice has "Hidetsugu's Second Rite" in hand
    And Carol has 10 life
    When Alice casts "Hidetsugu's Second Rite" targeting Carol
    And the stack resolves
    Then Carol loses
