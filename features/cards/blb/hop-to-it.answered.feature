Feature: Hop to It

  @answered @model-labelled @proves:hop-to-it
  Scenario: After Alice casts Hop to It, Bob controls no Rabbit Token
    Given Alice controls 3 "Plains"
    And Alice has "Hop to It" in hand
    When Alice casts "Hop to It"
    And the stack resolves
    Then Alice controls 3 "Rabbit Token"
    And Alice's "Rabbit Token" is 1/1
    And Alice's "Rabbit Token" is white
    And Bob controls no "Rabbit Token"
