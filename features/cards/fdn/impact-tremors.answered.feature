Feature: Impact Tremors

  @answered @model-labelled @proves:impact-tremors
  Scenario: After Alice casts Impact Tremors and Alice casts Ancient Brontodon, Alice has 20 life
    Given the players are Alice, Bob and Carol
    And Alice controls 2 "Mountain", 6 "Forest"
    And Alice has "Impact Tremors", "Ancient Brontodon" in hand
    And Carol controls 2 "Forest"
    And Carol has "Grizzly Bears" in hand
    When Alice casts "Impact Tremors"
    And the game advances to Carol's precombat main phase
    And Carol casts "Grizzly Bears"
    And the game advances to Alice's precombat main phase
    Then Bob has 20 life
    When Alice casts "Ancient Brontodon"
    And the stack resolves
    Then Bob has 19 life
    And Carol has 19 life
    And Alice has 20 life

  @answered @model-labelled @proves:impact-tremors
  Scenario: After Alice casts Vault Skirge, Alice has 20 life
    Given Alice controls "Impact Tremors", 2 "Swamp"
    And Alice has "Vault Skirge" in hand
    When Alice casts "Vault Skirge"
    And the stack resolves
    Then Alice has 20 life
