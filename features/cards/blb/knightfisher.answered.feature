Feature: Knightfisher

  @answered @model-labelled @proves:knightfisher
  Scenario: After Alice casts Firdoch Core, Bob controls no Fish Token
    Given it is Bob's precombat main phase
    And Alice controls "Knightfisher", 3 "Island"
    And Alice has "Firdoch Core" in hand
    And Bob controls 3 "Island"
    And Bob has "Firdoch Core" in hand
    Then "Knightfisher" has flying
    When Bob casts "Firdoch Core"
    And the game advances to Alice's precombat main phase
    Then Alice controls no "Fish Token"
    When Alice casts "Firdoch Core"
    And the stack resolves
    Then Alice controls 1 "Fish Token"
    And Alice's "Fish Token" is 1/1
    And Alice's "Fish Token" is blue
    And Bob controls no "Fish Token"

  @answered @model-labelled @proves:knightfisher
  Scenario: After Alice casts Knightfisher and Alice casts Holy Strength, Alice controls no Fish Token
    Given Alice controls 5 "Island", "Plains"
    And Alice has "Knightfisher", "Holy Strength" in hand
    And Bob controls "Ancient Brontodon"
    When Alice casts "Knightfisher"
    And the stack resolves
    And Alice casts "Holy Strength" targeting "Ancient Brontodon"
    And the stack resolves
    Then Alice controls no "Fish Token"
