Feature: Neheb, the Eternal

  @answered @model-labelled @proves:neheb-the-eternal
  Scenario: After Alice casts Neheb, the Eternal and Alice attacks with Hill Giant, Neheb, the Eternal, Bob has no mana in his mana pool
    Given Alice controls 5 "Mountain", "Hill Giant"
    And Alice has "Neheb, the Eternal" in hand
    And Bob controls 5 "Mountain"
    And Bob has "Lava Axe" in hand
    When Alice casts "Neheb, the Eternal"
    And the game advances to Bob's postcombat main phase
    Then "Neheb, the Eternal" has afflict 3
    And Bob can cast "Lava Axe"
    When the game advances to Alice's beginning of combat
    And Alice attacks with "Hill Giant", "Neheb, the Eternal"
    And combat ends
    And the stack resolves
    Then Alice has {R}{R}{R}{R}{R}{R}{R} in her mana pool
    And Bob has no mana in his mana pool

  @answered @model-labelled @proves:neheb-the-eternal
  Scenario: After Alice casts Lava Axe targeting Alice, Alice has no mana in her mana pool by Alice's postcombat main phase
    Given Alice controls "Neheb, the Eternal", "Plains", 4 "Mountain"
    And Alice has "Lava Axe" in hand
    When Alice casts "Lava Axe" targeting Alice
    And the game advances to Alice's postcombat main phase
    And the stack resolves
    Then Alice has no mana in her mana pool
