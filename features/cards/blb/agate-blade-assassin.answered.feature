Feature: Agate-Blade Assassin

  @answered @model-labelled @proves:agate-blade-assassin
  Scenario: After Alice attacks Bob with Agate-Blade Assassin, Grizzly Bears, Carol has 20 life
    Given the players are Alice, Bob and Carol
    And Alice controls "Agate-Blade Assassin", "Grizzly Bears"
    When Alice attacks Bob with "Agate-Blade Assassin", "Grizzly Bears"
    And the stack resolves
    Then Alice has 21 life
    And Bob has 19 life
    And Carol has 20 life
    And Alice has priority
