Feature: Bandit's Talent

  @answered @model-labelled @proves:bandits-talent
  Scenario: Alice can use class level of Bandit's Talent
    Given the players are Alice, Bob and Carol
    And Alice controls "Bandit's Talent", "Swamp"
    Then Alice can use class level of "Bandit's Talent"

  @answered @model-labelled @proves:bandits-talent
  Scenario: After Alice uses class level of Bandit's Talent, Alice cannot use class level of Bandit's Talent because of cost
    Given Alice controls "Bandit's Talent", 4 "Swamp"
    When Alice uses class level of "Bandit's Talent"
    And the stack resolves
    Then Alice cannot use class level of "Bandit's Talent" because of cost

  @answered @model-labelled @proves:bandits-talent
  Scenario: After Alice casts Bandit's Talent and Alice uses class level of Bandit's Talent, Alice has 20 life by Alice's draw step
    Given Alice controls 6 "Swamp"
    And Alice has "Bandit's Talent", 2 "Hill Giant" in hand
    And Bob has "Savannah Lions", "Craw Wurm" in hand
    When Alice casts "Bandit's Talent"
    And the stack resolves
    Then Bob is asked "may"
    When Bob answers "may" with no
    Then Alice has 2 "Hill Giant" in hand
    When Alice uses class level of "Bandit's Talent"
    And the game advances to Alice's draw step
    Then Bob has 18 life
    And Alice has 20 life

  @answered @model-labelled @proves:bandits-talent
  Scenario: Alice can use class level of Bandit's Talent (2)
    Given Alice controls "Bandit's Talent", 4 "Swamp"
    And "Bandit's Talent" is level 2
    Then Alice can use class level of "Bandit's Talent"
