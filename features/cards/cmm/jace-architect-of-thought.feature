Feature: Jace, Architect of Thought

  @proves:jace-architect-of-thought
  Scenario: Each library is shuffled only after its own search
    Given the players are Alice, Bob and Carol
    And Alice controls "Jace, Architect of Thought"
    And "Jace, Architect of Thought" has 9 loyalty
    When Alice activates ability 3 of "Jace, Architect of Thought"
    And the stack resolves
    And Alice answers "search" with nothing
    Then Alice is asked "search"
    And Alice's library was shuffled
    And Bob's library was not shuffled
    When Alice answers "search" with nothing
    Then Alice is asked "search"
    And Bob's library was shuffled
    And Carol's library was not shuffled
