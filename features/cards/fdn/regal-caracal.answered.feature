Feature: Regal Caracal

  @answered @model-labelled @proves:regal-caracal
  Scenario: After Alice casts Regal Caracal, Bob controls no Cat Token
    Given Alice controls 5 "Plains", "Savannah Lions"
    And Alice has "Regal Caracal" in hand
    And Bob controls "Feral Maaka"
    When Alice casts "Regal Caracal"
    And the stack resolves
    Then Alice's "Cat Token" is 2/2
    And Alice controls 2 "Cat Token"
    And Alice's "Cat Token" is white
    And "Regal Caracal" is 3/3
    And "Plains" does not have lifelink
    And "Feral Maaka" is 2/2
    And "Savannah Lions" has lifelink
    And Bob controls no "Cat Token"

  @answered @model-labelled @proves:regal-caracal
  Scenario: After Alice casts Regal Caracal and Bob casts Boomerang, Alice's Cat Token has lifelink
    Given Alice controls 5 "Plains"
    And Alice has "Regal Caracal" in hand
    And Bob controls 2 "Island"
    And Bob has "Boomerang" in hand
    When Alice casts "Regal Caracal"
    And the top of the stack resolves
    And Bob casts "Boomerang" targeting "Regal Caracal"
    And the top of the stack resolves
    And the top of the stack resolves
    Then Alice's "Cat Token" has lifelink
