Feature: Beanstalk Giant // Fertile Footsteps

  @answered @model-labelled @proves:beanstalk-giant-fertile-footsteps
  Scenario: After Alice casts Beanstalk Giant, Alice controls 1 Beanstalk Giant
    Given Alice controls 7 "Forest"
    And Alice has "Beanstalk Giant" in hand
    And Bob controls "Snow-Covered Forest"
    When Alice casts "Beanstalk Giant"
    And the stack resolves
    Then "Beanstalk Giant" is 7/7
    And Alice controls 1 "Beanstalk Giant"

  @answered @model-labelled @proves:beanstalk-giant-fertile-footsteps
  Scenario: After Alice casts Fertile Footsteps, Bob's library was not shuffled
    Given Alice controls 3 "Forest"
    And Alice has "Beanstalk Giant" in hand
    And Alice has "Forest" on top of her library
    And Bob has "Mountain" on top of his library
    When Alice casts "Fertile Footsteps"
    And the stack resolves
    Then Alice is asked "search"
    And Alice cannot answer "search" with "Mountain" in library
    When Alice answers "search" with Alice's "Forest"
    Then Alice controls 4 "Forest"
    And Alice's library was shuffled
    And Bob's library was not shuffled

  @answered @model-labelled @proves:beanstalk-giant-fertile-footsteps
  Scenario: After Alice casts Fertile Footsteps, Alice cannot answer search with Taiga in library
    Given Alice controls 3 "Forest"
    And Alice has "Beanstalk Giant" in hand
    And Alice has "Island", "Taiga" on top of her library
    When Alice casts "Fertile Footsteps"
    And the stack resolves
    Then Alice cannot answer "search" with "Taiga" in library

  @answered @model-labelled @proves:beanstalk-giant-fertile-footsteps
  Scenario: After Alice casts Fertile Footsteps, Alice has priority
    Given Alice controls 3 "Forest"
    And Alice has "Beanstalk Giant" in hand
    And Alice has "Island" on top of her library
    When Alice casts "Fertile Footsteps"
    And the stack resolves
    And Alice answers "search" with "Island"
    Then Alice has priority
