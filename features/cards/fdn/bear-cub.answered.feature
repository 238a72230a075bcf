Feature: Bear Cub

  @answered @model-labelled @proves:bear-cub
  Scenario: After Alice casts Bear Cub, Alice controls 1 Bear Cub
    Given Alice controls 2 "Forest"
    And Alice has "Bear Cub" in hand
    When Alice casts "Bear Cub"
    And the stack resolves
    Then Alice controls 1 "Bear Cub"
