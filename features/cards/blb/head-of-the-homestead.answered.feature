Feature: Head of the Homestead

  @answered @model-labelled @proves:head-of-the-homestead
  Scenario: After Alice casts Head of the Homestead, Bob controls no Rabbit Token
    Given Alice controls 5 "Forest"
    And Alice has "Head of the Homestead" in hand
    When Alice casts "Head of the Homestead"
    And the stack resolves
    Then Alice controls 2 "Rabbit Token"
    And Alice's "Rabbit Token" is 1/1
    And Alice's "Rabbit Token" is white
    And Bob controls no "Rabbit Token"
