Feature: Quakestrider Ceratops

  @answered @model-labelled @proves:quakestrider-ceratops
  Scenario: After Alice casts Quakestrider Ceratops, Alice controls 1 Quakestrider Ceratops
    Given Alice controls 6 "Forest"
    And Alice has "Quakestrider Ceratops" in hand
    When Alice casts "Quakestrider Ceratops"
    And the stack resolves
    Then Alice controls 1 "Quakestrider Ceratops"
