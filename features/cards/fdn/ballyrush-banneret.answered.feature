Feature: Ballyrush Banneret

  @answered @model-labelled @proves:ballyrush-banneret
  Scenario: After Alice casts Firdoch Core, Alice controls 2 tapped lands
    Given it is Bob's precombat main phase
    And Alice controls "Ballyrush Banneret", 3 "Plains", "Forest"
    And Alice has "Firdoch Core" in hand
    And Bob controls 3 "Plains"
    And Bob has "Firdoch Core" in hand
    When Bob casts "Firdoch Core"
    And the game advances to Alice's precombat main phase
    Then Bob controls 3 tapped lands
    When Alice casts "Firdoch Core"
    And the stack resolves
    Then Alice cannot activate ability 2 of "Firdoch Core" because of cost
    And Alice controls 2 tapped lands

  @answered @model-labelled @proves:ballyrush-banneret
  Scenario: After Alice casts Ageless Guardian, Alice controls 1 tapped land
    Given Alice controls "Ballyrush Banneret", 2 "Plains"
    And Alice has "Ageless Guardian" in hand
    When Alice casts "Ageless Guardian"
    And the stack resolves
    Then Alice controls 1 tapped land

  @answered @model-labelled @proves:ballyrush-banneret
  Scenario: After Alice casts Nyxborn Courser, Alice controls 3 tapped lands
    Given Alice controls "Ballyrush Banneret", 3 "Plains"
    And Alice has "Nyxborn Courser" in hand
    When Alice casts "Nyxborn Courser"
    And the stack resolves
    Then Alice controls 3 tapped lands

  @answered @model-labelled @proves:ballyrush-banneret
  Scenario: After Alice casts Kithkin Billyrider, Alice controls 2 tapped lands
    Given Alice controls "Ballyrush Banneret", 3 "Plains"
    And Alice has "Kithkin Billyrider" in hand
    When Alice casts "Kithkin Billyrider"
    And the stack resolves
    Then Alice controls 2 tapped lands
