Feature: Hunter's Talent

  @answered @model-labelled @proves:hunters-talent
  Scenario: Alice has 0 cards in hand by Bob's upkeep
    Given the players are Alice, Bob and Carol
    And Alice controls "Hunter's Talent", "Craw Wurm"
    When the game advances to Bob's upkeep
    Then Alice has 0 cards in hand

  @answered @model-labelled @proves:hunters-talent
  Scenario: Alice cannot use class level of Hunter's Talent because of cost
    Given Alice controls "Hunter's Talent", "Forest"
    Then Alice cannot use class level of "Hunter's Talent" because of cost

  @answered @model-labelled @proves:hunters-talent
  Scenario: Alice can use class level of Hunter's Talent
    Given Alice controls "Hunter's Talent", 2 "Forest"
    Then Alice can use class level of "Hunter's Talent"

  @answered @model-labelled @proves:hunters-talent
  Scenario: After Alice uses class level of Hunter's Talent, Alice cannot use class level of Hunter's Talent because of cost
    Given Alice controls "Hunter's Talent", "Plains", "Forest"
    When Alice uses class level of "Hunter's Talent"
    And the stack resolves
    Then Alice cannot use class level of "Hunter's Talent" because of cost

  @answered @model-labelled @proves:hunters-talent
  Scenario: Hunter's Talent triggered 0 times by Alice's precombat main phase
    Given Alice controls "Hunter's Talent"
    And "Hunter's Talent" is level 3
    When the game advances to Alice's precombat main phase
    Then Alice has 1 cards in hand
    And "Hunter's Talent" triggered 0 times

  @answered @model-labelled @proves:hunters-talent
  Scenario: After Alice attacks with Hill Giant, Savannah Lions, Alice has priority
    Given Alice controls "Hunter's Talent", "Hill Giant", "Savannah Lions"
    When Alice attacks with "Hill Giant", "Savannah Lions"
    Then Alice has priority
