Feature: Release the Dogs

  @answered @model-labelled @proves:release-the-dogs
  Scenario: After Alice casts Release the Dogs, Bob controls no Dog Token
    Given Alice controls 4 "Plains"
    And Alice has "Release the Dogs" in hand
    When Alice casts "Release the Dogs"
    And the stack resolves
    Then Alice controls 4 "Dog Token"
    And Alice's "Dog Token" is 1/1
    And Alice's "Dog Token" is white
    And Bob controls no "Dog Token"
