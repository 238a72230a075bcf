Feature: Arahbo, the First Fang

  @answered @model-labelled @proves:arahbo-the-first-fang
  Scenario: After Alice casts Savannah Lions, Bob controls no Cat Token
    Given Alice controls "Arahbo, the First Fang", "Plains"
    And Alice has "Savannah Lions" in hand
    And Bob controls "Savannah Lions"
    Then "Arahbo, the First Fang" is 2/2
    And Bob's "Savannah Lions" is 2/1
    When Alice casts "Savannah Lions"
    And the stack resolves
    Then Alice's "Cat Token" is 2/2
    And Alice controls 1 "Cat Token"
    And Alice's "Cat Token" is white
    And Bob controls no "Cat Token"

  @answered @model-labelled @proves:arahbo-the-first-fang
  Scenario: After Alice casts Arahbo, the First Fang and Alice casts Memnite, Memnite is 1/1
    Given Alice controls 3 "Plains"
    And Alice has "Arahbo, the First Fang", "Memnite" in hand
    When Alice casts "Arahbo, the First Fang"
    And the stack resolves
    And Alice casts "Memnite"
    And the stack resolves
    Then Alice controls 1 "Cat Token"
    And "Memnite" is 1/1

  @answered @model-labelled @proves:arahbo-the-first-fang
  Scenario: After Alice casts Arahbo, the First Fang and Bob casts Savannah Lions, Alice controls 1 Cat Token
    Given Alice controls 3 "Plains"
    And Alice has "Arahbo, the First Fang" in hand
    And Bob controls "Plains"
    And Bob has "Savannah Lions" in hand
    When Alice casts "Arahbo, the First Fang"
    And the game advances to Bob's precombat main phase
    And Bob casts "Savannah Lions"
    And the stack resolves
    Then Alice controls 1 "Cat Token"
