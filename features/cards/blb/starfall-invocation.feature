Feature: Starfall Invocation

  @proves:starfall-invocation
  Scenario: Neither a Vehicle nor a token can be brought back
    Given Alice controls 5 "Plains", "Grizzly Bears", "Hill Giant", "Sky Skiff", "Goblin Token of Dragon Fodder"
    And Alice has "Starfall Invocation" in hand
    When Alice crews "Sky Skiff" with "Hill Giant"
    And the stack resolves
    And Alice casts "Starfall Invocation" using gift
    And the stack resolves
    Then Alice is asked "choose" with options "Grizzly Bears", "Hill Giant"
