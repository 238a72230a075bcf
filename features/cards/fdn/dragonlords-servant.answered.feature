Feature: Dragonlord's Servant

  @answered @model-labelled @proves:dragonlords-servant
  Scenario: After Alice casts Firdoch Core, Alice cannot activate ability 2 of Firdoch Core because of cost
    Given Alice controls "Dragonlord's Servant", 6 "Mountain"
    And Alice has 2 "Firdoch Core" in hand
    When Alice casts "Firdoch Core"
    And the stack resolves
    Then Alice controls 2 tapped lands
    When Alice casts "Firdoch Core"
    Then Alice cannot activate ability 2 of "Firdoch Core" because of cost

  @answered @model-labelled @proves:dragonlords-servant
  Scenario: After Alice casts Ancient Brontodon, Alice controls 8 tapped lands
    Given it is Bob's precombat main phase
    And Alice controls "Dragonlord's Servant", 8 "Forest"
    And Alice has "Ancient Brontodon" in hand
    And Bob controls 3 "Mountain"
    And Bob has "Firdoch Core" in hand
    When Bob casts "Firdoch Core"
    And the game advances to Alice's precombat main phase
    Then Bob controls 3 tapped lands
    When Alice casts "Ancient Brontodon"
    And the stack resolves
    Then Alice controls 8 tapped lands
