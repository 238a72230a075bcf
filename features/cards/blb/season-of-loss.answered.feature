Feature: Season of Loss

  @answered @model-labelled @proves:season-of-loss
  Scenario: After Alice casts Season of Loss, Bob has 0 cards in hand
    Given Alice controls 11 "Swamp", "Savannah Lions", "Obsianus Golem"
    And Alice has "Season of Loss", 2 "Murder" in hand
    And Bob has "Merfolk of the Pearl Trident" in graveyard
    When Alice casts "Murder" targeting "Obsianus Golem"
    And Alice casts "Murder" targeting "Savannah Lions"
    And the stack resolves
    And Alice casts "Season of Loss"
    Then Alice can answer "mode" with 2, 3
    When Alice answers "mode" with 2, 3
    And the stack resolves
    Then Bob has 18 life
    And Alice has 2 cards in hand
    And Alice has 20 life
    And Bob has 0 cards in hand

  @answered @model-labelled @proves:season-of-loss
  Scenario: After Alice casts Season of Loss, Alice has 3 cards in hand
    Given the players are Alice, Bob and Carol
    And Alice controls 5 "Swamp", "Hill Giant", "Savannah Lions", "Scathe Zombies"
    And Alice has "Season of Loss" in hand
    And Bob controls "Ancient Brontodon"
    And Carol controls "Merfolk of the Pearl Trident", 3 "Swamp"
    And Carol has "Murder" in hand
    When Carol casts "Murder" targeting "Savannah Lions"
    And the game advances to Alice's precombat main phase
    And Alice casts "Season of Loss"
    Then Alice can answer "mode" with 1, 2, 1
    When Alice answers "mode" with 1, 2, 1
    And the stack resolves
    Then Alice is asked "sacrifice"
    And Alice cannot answer "sacrifice" with Alice's "Swamp"
    When Alice answers "sacrifice" with "Scathe Zombies"
    Then Carol has 1 "Merfolk of the Pearl Trident" in graveyard
    And Bob has 1 "Ancient Brontodon" in graveyard
    And Alice has 3 cards in hand

  @answered @model-labelled @proves:season-of-loss
  Scenario: After Alice casts Season of Loss, Carol has 19 life
    Given the players are Alice, Bob and Carol
    And Alice controls 5 "Swamp", "Obsianus Golem"
    And Alice has "Season of Loss" in hand
    When Alice casts "Season of Loss"
    And Alice answers "mode" with 3, 1
    And the stack resolves
    Then Bob has 19 life
    And Carol has 19 life

  @answered @model-labelled @proves:season-of-loss
  Scenario: After Alice casts Season of Loss, Alice can answer mode with nothing
    Given Alice controls 5 "Swamp"
    And Alice has "Season of Loss" in hand
    When Alice casts "Season of Loss"
    Then Alice can answer "mode" with nothing

  @answered @model-labelled @proves:season-of-loss
  Scenario: After Alice casts Season of Loss, Alice has 0 cards in hand
    Given Alice controls 6 "Swamp", "Island", "Holy Strength", "Plains"
    And Alice has "Season of Loss", "Vindicate" in hand
    And Bob controls "Grizzly Bears"
    And "Holy Strength" is attached to "Grizzly Bears"
    When Alice casts "Vindicate" targeting "Holy Strength"
    And the stack resolves
    And Alice casts "Season of Loss"
    And Alice answers "mode" with 2, 3
    And the stack resolves
    Then Alice has 0 cards in hand
