Feature: Archfiend of Despair

  @answered @model-labelled @proves:archfiend-of-despair
  Scenario: After Alice casts Angel's Mercy, Alice has 27 life
    Given the players are Alice, Bob and Carol
    And it is Carol's precombat main phase
    And Alice controls "Archfiend of Despair", 4 "Plains"
    And Alice has "Angel's Mercy" in hand
    And Bob controls "Plains", "Mountain"
    And Bob has "Lightning Helix" in hand
    And Carol controls "Mountain"
    And Carol has "Shock" in hand
    Then "Archfiend of Despair" has flying
    When Carol casts "Shock" targeting Carol
    And the game advances to Bob's end step
    And Bob casts "Lightning Helix" targeting Carol
    And Alice casts "Angel's Mercy"
    And the stack resolves
    Then Carol has 10 life
    And Bob has 20 life
    And Alice has 27 life

  @answered @model-labelled @proves:archfiend-of-despair
  Scenario: After Alice casts Lava Axe targeting Bob, Alice has 17 life by Alice's end step
    Given Alice controls "Archfiend of Despair", 5 "Mountain"
    And Alice has "Lava Axe" in hand
    And Bob controls "Plains", "Mountain"
    And Bob has "Lightning Helix" in hand
    When Bob casts "Lightning Helix" targeting Alice
    And the stack resolves
    And Alice casts "Lava Axe" targeting Bob
    And the game advances to Alice's end step
    And the stack resolves
    Then Bob has 10 life
    And Alice has 17 life

  @answered @model-labelled @proves:archfiend-of-despair
  Scenario: After Carol casts Lightning Helix targeting Alice, Carol has 20 life
    Given the players are Alice, Bob and Carol
    And it is Bob's precombat main phase
    And Alice controls "Archfiend of Despair"
    And Carol controls "Plains", "Mountain"
    And Carol has "Lightning Helix" in hand
    When Carol casts "Lightning Helix" targeting Alice
    And the stack resolves
    Then Carol has 20 life
