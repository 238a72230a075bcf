Feature: Firebrand Archer

  @answered @model-labelled @proves:firebrand-archer
  Scenario: After Alice casts Fountain of Youth, Alice has 20 life
    Given the players are Alice, Bob and Carol
    And Alice controls "Firebrand Archer"
    And Alice has "Fountain of Youth" in hand
    When Alice casts "Fountain of Youth"
    And the stack resolves
    Then Bob has 19 life
    And Carol has 19 life
    And Alice has 20 life

  @answered @model-labelled @proves:firebrand-archer
  Scenario: After Bob casts Giant Growth targeting Grizzly Bears, Bob has 20 life
    Given Alice controls "Firebrand Archer"
    And Bob controls "Forest", "Grizzly Bears"
    And Bob has "Giant Growth" in hand
    When Bob casts "Giant Growth" targeting "Grizzly Bears"
    And the stack resolves
    Then Bob has 20 life

  @answered @model-labelled @proves:firebrand-archer
  Scenario: After Alice casts Fountain of Youth, Alice has 21 life
    Given Alice controls "Firebrand Archer", "Lifelink"
    And Alice has "Fountain of Youth" in hand
    And "Lifelink" is attached to "Firebrand Archer"
    When Alice casts "Fountain of Youth"
    And the stack resolves
    Then Alice has 21 life

  @answered @model-labelled @proves:firebrand-archer
  Scenario: After Alice casts Nyxborn Courser, Bob has 20 life
    Given Alice controls "Firebrand Archer", 3 "Plains"
    And Alice has "Nyxborn Courser" in hand
    When Alice casts "Nyxborn Courser"
    And the stack resolves
    Then Bob has 20 life
