Feature: Diamond Mare

  @answered @model-labelled @proves:diamond-mare
  Scenario: After Alice casts Grizzly Bears, Alice has 20 life
    Given Alice controls "Diamond Mare", 2 "Forest"
    And Alice has "Grizzly Bears" in hand
    Then Alice is asked "color"
    When Alice answers "color" with red
    And Alice casts "Grizzly Bears"
    And the stack resolves
    Then Alice has 20 life

  @answered @model-labelled @proves:diamond-mare
  Scenario: After Alice casts Diamond Mare and Alice casts Craw Wurm, Bob has 20 life
    Given Alice controls 8 "Forest"
    And Alice has "Diamond Mare", "Craw Wurm" in hand
    When Alice casts "Diamond Mare"
    And the stack resolves
    And Alice answers "color" with green
    And Alice casts "Craw Wurm"
    And the stack resolves
    Then Alice has 21 life
    And Bob has 20 life

  @answered @model-labelled @proves:diamond-mare
  Scenario: After Alice casts Diamond Mare, Alice has priority
    Given Alice controls 2 "Forest"
    And Alice has "Diamond Mare" in hand
    When Alice casts "Diamond Mare"
    And the stack resolves
    And Alice answers "color" with blue
    Then Alice has priority
