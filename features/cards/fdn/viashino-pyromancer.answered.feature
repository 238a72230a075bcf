Feature: Viashino Pyromancer

  @answered @model-labelled @proves:viashino-pyromancer
  Scenario: After Alice casts Viashino Pyromancer, Alice has 18 life
    Given Alice controls 2 "Mountain", "Jace Beleren"
    And Alice has "Viashino Pyromancer" in hand
    When Alice casts "Viashino Pyromancer"
    And the stack resolves
    Then Alice is asked "target"
    And Alice can answer "target" with Bob
    And Alice can answer "target" with Alice
    And Alice can answer "target" with "Jace Beleren"
    And Alice cannot answer "target" with "Mountain"
    When Alice answers "target" with Alice
    Then Alice has 18 life
