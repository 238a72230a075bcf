Feature: Bushy Bodyguard

  @answered @model-labelled @proves:bushy-bodyguard
  Scenario: After Alice casts Bushy Bodyguard, Alice has 1 Craw Wurm in exile
    Given Alice controls 3 "Forest"
    And Alice has "Bushy Bodyguard" in hand
    And Alice has "Craw Wurm", "Savannah Lions", "Scathe Zombies" in graveyard
    Then Alice cannot cast "Bushy Bodyguard" using offspring because of cost
    When Alice casts "Bushy Bodyguard"
    And the stack resolves
    Then Alice is asked "may"
    When Alice answers "may" with yes
    Then "Bushy Bodyguard" is 4/3
    And Alice has 1 "Craw Wurm" in exile

  @answered @model-labelled @proves:bushy-bodyguard
  Scenario: After Alice casts Bushy Bodyguard using offspring, Alice is asked may
    Given Alice controls 4 "Forest", "Food Token of Bake into a Pie"
    And Alice has "Bushy Bodyguard" in hand
    And Bob controls "Food Token of Bake into a Pie"
    Then Alice can cast "Bushy Bodyguard" using offspring
    When Alice casts "Bushy Bodyguard" using offspring
    And the stack resolves
    And Alice answers "order-triggers" with "Bushy Bodyguard", "Bushy Bodyguard"
    And Alice answers "may" with no
    Then Alice is asked "may"

  @answered @model-labelled @proves:bushy-bodyguard
  Scenario: After Alice casts Bushy Bodyguard, Bushy Bodyguard is 2/1
    Given Alice controls 2 "Forest"
    And Alice has "Bushy Bodyguard" in hand
    When Alice casts "Bushy Bodyguard"
    And the stack resolves
    Then "Bushy Bodyguard" is 2/1
