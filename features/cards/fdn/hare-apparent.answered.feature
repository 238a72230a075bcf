Feature: Hare Apparent

  @answered @model-labelled @proves:hare-apparent
  Scenario: After Alice casts Hare Apparent, Bob controls no Rabbit Token
    Given Alice controls "Plains", 2 "Hare Apparent", "Dryad Arbor"
    And Alice has "Hare Apparent" in hand
    And Bob controls "Hare Apparent"
    Then Alice's "Hare Apparent" has any number in deck
    When Alice casts "Hare Apparent"
    And the stack resolves
    Then Alice controls 2 "Rabbit Token"
    And Alice's "Rabbit Token" is 1/1
    And Alice's "Rabbit Token" is white
    And Bob controls no "Rabbit Token"
