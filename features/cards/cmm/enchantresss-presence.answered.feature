Feature: Enchantress's Presence

  @answered @model-labelled @proves:enchantresss-presence
  Scenario: After Alice casts Nyxborn Courser, Bob has 0 cards in hand
    Given it is Bob's precombat main phase
    And Alice controls "Enchantress's Presence", 3 "Plains"
    And Alice has "Nyxborn Courser" in hand
    And Bob controls 3 "Plains"
    And Bob has "Nyxborn Courser" in hand
    When Bob casts "Nyxborn Courser"
    And the game advances to Alice's precombat main phase
    Then Alice has 2 cards in hand
    When Alice casts "Nyxborn Courser"
    And the stack resolves
    Then Alice has 2 cards in hand
    And Bob has 0 cards in hand

  @answered @model-labelled @proves:enchantresss-presence
  Scenario: After Alice casts Grizzly Bears, Alice has 0 cards in hand
    Given Alice controls "Enchantress's Presence", 2 "Forest"
    And Alice has "Grizzly Bears" in hand
    When Alice casts "Grizzly Bears"
    And the stack resolves
    Then Alice has 0 cards in hand
