Feature: Bake into a Pie

  @answered @model-labelled @proves:bake-into-a-pie
  Scenario: After Alice casts Bake into a Pie targeting Craw Wurm, Bob controls no Food Token
    Given Alice controls 4 "Swamp", "Craw Wurm"
    And Alice has "Bake into a Pie" in hand
    Then Alice cannot cast "Bake into a Pie" targeting "Swamp"
    When Alice casts "Bake into a Pie" targeting "Craw Wurm"
    And the stack resolves
    Then Alice controls 1 "Food Token"
    And Alice has 1 "Craw Wurm" in graveyard
    And Bob controls no "Food Token"
