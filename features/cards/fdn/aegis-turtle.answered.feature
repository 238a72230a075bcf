Feature: Aegis Turtle

  @answered @model-labelled @proves:aegis-turtle
  Scenario: After Alice casts Aegis Turtle, Alice controls 1 Aegis Turtle
    Given Alice controls "Island"
    And Alice has "Aegis Turtle" in hand
    When Alice casts "Aegis Turtle"
    And the stack resolves
    Then Alice controls 1 "Aegis Turtle"
