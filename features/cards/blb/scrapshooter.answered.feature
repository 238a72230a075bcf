Feature: Scrapshooter

  @answered @model-labelled @proves:scrapshooter
  Scenario: After Alice casts Scrapshooter using gift, Alice has 0 cards in hand
    Given Alice controls 3 "Forest", "Obsianus Golem"
    And Alice has "Scrapshooter" in hand
    And Bob controls "Zombie Token of Moan of the Unhallowed", "Sky Skiff", "Circle of Protection: Red"
    Then Alice can cast "Scrapshooter" using gift
    When Alice casts "Scrapshooter" using gift
    And the stack resolves
    Then Alice is asked "order-triggers"
    When Alice answers "order-triggers" with "Scrapshooter", "Scrapshooter"
    Then Alice is asked "target"
    And Alice cannot answer "target" with "Obsianus Golem"
    And Alice cannot answer "target" with "Zombie Token"
    When Alice answers "target" with "Circle of Protection: Red"
    Then Bob has 1 cards in hand
    And "Scrapshooter" has reach
    And Bob has 1 "Circle of Protection: Red" in graveyard
    And Alice has 0 cards in hand

  @answered @model-labelled @proves:scrapshooter
  Scenario: After Alice casts Scrapshooter using gift, Carol has 0 cards in hand
    Given the players are Alice, Bob and Carol
    And Alice controls 3 "Forest", "Seal of Fire"
    And Alice has "Scrapshooter" in hand
    And Bob controls "Greed"
    And Carol controls "Craw Wurm", "Unholy Strength"
    And "Unholy Strength" is attached to "Craw Wurm"
    When Alice casts "Scrapshooter" using gift
    And Alice answers "choose" with Bob
    And the stack resolves
    And Alice answers "order-triggers" with "Scrapshooter", "Scrapshooter"
    Then Alice is asked "target"
    And Alice cannot answer "target" with "Seal of Fire"
    When Alice answers "target" with "Unholy Strength"
    Then Carol has 0 cards in hand

  @answered @model-labelled @proves:scrapshooter
  Scenario: After Alice casts Scrapshooter, Bob controls 1 Ornithopter by Alice's precombat main phase
    Given Alice controls 3 "Forest"
    And Alice has "Scrapshooter" in hand
    And Bob controls "Ornithopter"
    When Alice casts "Scrapshooter"
    And the top of the stack resolves
    Then "Scrapshooter" triggered 0 times
    When the game advances to Alice's precombat main phase
    Then Bob controls 1 "Ornithopter"
