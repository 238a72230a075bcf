Feature: Corpse Augur

  @answered @model-labelled @proves:corpse-augur
  Scenario: After Alice casts Murder targeting Corpse Augur, Bob has 0 cards in hand
    Given the players are Alice, Bob and Carol
    And Alice controls "Corpse Augur", 3 "Swamp"
    And Alice has "Murder" in hand
    And Bob has "Seal of Removal", "Craw Wurm", "Hill Giant" in graveyard
    And Carol has "Savannah Lions" in graveyard
    When Alice casts "Murder" targeting "Corpse Augur"
    And the stack resolves
    Then Alice is asked "target"
    And Alice can answer "target" with Alice
    When Alice answers "target" with Bob
    Then Alice has 18 life
    And Alice has 2 cards in hand
    And Bob has 20 life
    And Bob has 0 cards in hand

  @answered @model-labelled @proves:corpse-augur
  Scenario: After Alice casts Murder targeting Corpse Augur, Alice has 19 life
    Given the players are Alice, Bob and Carol
    And it is Carol's precombat main phase
    And Alice controls "Corpse Augur", 3 "Swamp"
    And Alice has "Murder" in hand
    And Bob has "Gray Ogre" in graveyard
    When Alice casts "Murder" targeting "Corpse Augur"
    And the stack resolves
    And Alice answers "target" with Bob
    Then Alice has 19 life
