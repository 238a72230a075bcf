Feature: Hivespine Wolverine

  @answered @model-labelled @proves:hivespine-wolverine
  Scenario: After Alice casts Hivespine Wolverine, Grizzly Bears is 3/3
    Given Alice controls 5 "Forest", "Grizzly Bears", "Ornithopter"
    And Alice has "Hivespine Wolverine" in hand
    And Bob controls "Zombie Token of Moan of the Unhallowed"
    When Alice casts "Hivespine Wolverine"
    And the stack resolves
    Then Alice is asked "mode"
    And Alice can answer "mode" with 3
    When Alice answers "mode" with 1
    Then Alice is asked "target"
    And Alice cannot answer "target" with "Forest"
    And Alice cannot answer "target" with "Zombie Token"
    When Alice answers "target" with "Grizzly Bears"
    Then "Grizzly Bears" is 3/3

  @answered @model-labelled @proves:hivespine-wolverine
  Scenario: After Alice casts Hivespine Wolverine, Alice has 1 Nyxborn Courser in graveyard
    Given Alice controls 5 "Forest", "Zombie Token of Moan of the Unhallowed", "Nyxborn Courser"
    And Alice has "Hivespine Wolverine" in hand
    And Bob controls "Greed"
    When Alice casts "Hivespine Wolverine"
    And the stack resolves
    Then Alice can answer "mode" with 3
    When Alice answers "mode" with 3
    Then Alice cannot answer "target" with "Forest"
    When Alice answers "target" with "Nyxborn Courser"
    Then Alice has 1 "Nyxborn Courser" in graveyard

  @answered @model-labelled @proves:hivespine-wolverine
  Scenario: After Alice casts Hivespine Wolverine, Hivespine Wolverine has 1 damage
    Given Alice controls 5 "Forest", "Soldier Token of Raise the Alarm"
    And Alice has "Hivespine Wolverine" in hand
    And Bob controls "Food Token of Bake into a Pie", "Servo Token of Servo Exhibition"
    When Alice casts "Hivespine Wolverine"
    And the stack resolves
    And Alice answers "mode" with 2
    Then Alice cannot answer "target" with "Food Token"
    And Alice cannot answer "target" with "Hivespine Wolverine"
    When Alice answers "target" with "Servo Token"
    Then "Hivespine Wolverine" has 1 damage
