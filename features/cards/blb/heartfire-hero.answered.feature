Feature: Heartfire Hero

  @answered @model-labelled @proves:heartfire-hero
  Scenario: After Alice casts Murder targeting Heartfire Hero, Alice has 20 life
    Given Alice controls "Heartfire Hero", 3 "Swamp"
    And Alice has "Murder" in hand
    When Alice casts "Murder" targeting "Heartfire Hero"
    And the stack resolves
    Then Bob has 18 life
    And Alice has 20 life

  @answered @model-labelled @proves:heartfire-hero
  Scenario: After Carol casts Murder targeting Heartfire Hero, Carol has 19 life
    Given the players are Alice, Bob and Carol
    And Alice controls "Heartfire Hero"
    And Carol controls 3 "Swamp"
    And Carol has "Murder" in hand
    When Carol casts "Murder" targeting "Heartfire Hero"
    And the stack resolves
    Then Bob has 19 life
    And Carol has 19 life

  @answered @model-labelled @proves:heartfire-hero
  Scenario: After Alice activates Prodigal Sorcerer and Alice casts Murder, Bob has 18 life
    Given Alice controls "Heartfire Hero", "Prodigal Sorcerer", 3 "Swamp"
    And Alice has "Murder" in hand
    When Alice activates "Prodigal Sorcerer" targeting "Heartfire Hero"
    And the stack resolves
    Then Bob has 20 life
    When Alice casts "Murder" targeting "Heartfire Hero"
    And the stack resolves
    Then Bob has 18 life

  @answered @model-labelled @proves:heartfire-hero
  Scenario: After Bob casts Vindicate targeting Heartfire Hero, Bob has 19 life
    Given it is Bob's precombat main phase
    And Alice controls "Heartfire Hero", "Spidersilk Armor"
    And Bob controls 2 "Swamp", "Plains"
    And Bob has "Vindicate" in hand
    When Bob casts "Vindicate" targeting "Heartfire Hero"
    And the stack resolves
    Then Bob has 19 life
