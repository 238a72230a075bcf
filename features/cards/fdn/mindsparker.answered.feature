Feature: Mindsparker

  @answered @model-labelled @proves:mindsparker
  Scenario: After Bob casts Angel's Mercy, Alice has 20 life
    Given Alice controls "Mindsparker"
    And Bob controls 4 "Plains"
    And Bob has "Angel's Mercy" in hand
    Then "Mindsparker" has first strike
    When Bob casts "Angel's Mercy"
    And the stack resolves
    Then Bob has 25 life
    And Alice has 20 life

  @answered @model-labelled @proves:mindsparker
  Scenario: After Bob casts Merfolk of the Pearl Trident, Bob has 18 life
    Given it is Bob's precombat main phase
    And Alice controls "Mindsparker"
    And Bob controls 4 "Island"
    And Bob has "Divination", "Merfolk of the Pearl Trident" in hand
    When Bob casts "Divination"
    And the stack resolves
    And Bob casts "Merfolk of the Pearl Trident"
    And the stack resolves
    Then Bob has 18 life

  @answered @model-labelled @proves:mindsparker
  Scenario: After Carol casts Sacred Nectar, Bob has 20 life
    Given the players are Alice, Bob and Carol
    And it is Carol's precombat main phase
    And Alice controls "Mindsparker"
    And Carol controls 2 "Plains"
    And Carol has "Sacred Nectar" in hand
    When Carol casts "Sacred Nectar"
    And the stack resolves
    Then Bob has 20 life

  @answered @model-labelled @proves:mindsparker
  Scenario: After Alice casts Mindsparker and Alice casts Divination, Alice has 20 life
    Given Alice controls 4 "Mountain", 2 "Island"
    And Alice has "Mindsparker", "Divination" in hand
    When Alice casts "Mindsparker"
    And the stack resolves
    And Alice casts "Divination"
    And the stack resolves
    Then Alice has 20 life

  @answered @model-labelled @proves:mindsparker
  Scenario: After Bob casts Holy Strength targeting Savannah Lions, Bob has 20 life
    Given it is Bob's precombat main phase
    And Alice controls "Mindsparker"
    And Bob controls "Plains", "Savannah Lions"
    And Bob has "Holy Strength" in hand
    When Bob casts "Holy Strength" targeting "Savannah Lions"
    And the stack resolves
    Then Bob has 20 life

  @answered @model-labelled @proves:mindsparker
  Scenario: After Carol casts Angel's Mercy, Carol has 25 life
    Given the players are Alice, Bob and Carol
    And it is Bob's precombat main phase
    And Alice controls "Mindsparker"
    And Carol controls 4 "Plains"
    And Carol has "Angel's Mercy" in hand
    When Carol casts "Angel's Mercy"
    And the stack resolves
    Then Carol has 25 life

  @answered @model-labelled @proves:mindsparker
  Scenario: After Bob casts Lava Spike targeting Alice, Bob has 20 life
    Given it is Bob's precombat main phase
    And Alice controls "Mindsparker"
    And Bob controls "Mountain"
    And Bob has "Lava Spike" in hand
    When Bob casts "Lava Spike" targeting Alice
    And the stack resolves
    Then Bob has 20 life

  @answered @model-labelled @proves:mindsparker
  Scenario: After Bob casts Sacred Nectar, Alice has 22 life
    Given it is Bob's precombat main phase
    And Alice controls "Mindsparker", "Lifelink"
    And Bob controls 2 "Plains"
    And Bob has "Sacred Nectar" in hand
    And "Lifelink" is attached to "Mindsparker"
    When Bob casts "Sacred Nectar"
    And the stack resolves
    Then Alice has 22 life
