Feature: Finale of Devastation

  @answered @model-labelled @proves:finale-of-devastation
  Scenario: After Alice casts Finale of Devastation with X=3, Scathe Zombies is 2/2
    Given Alice controls 5 "Forest"
    And Alice has "Finale of Devastation" in hand
    And Alice has "Ancient Brontodon", "Grizzly Bears" in graveyard
    And Alice has "Scathe Zombies" on top of her library
    And Bob has "Grizzly Bears" in graveyard
    And Bob has "Nyxborn Courser" on top of his library
    When Alice casts "Finale of Devastation" with X=3
    And the stack resolves
    Then Alice is asked "mode"
    And Alice can answer "mode" with 3
    When Alice answers "mode" with 3
    Then Alice is asked "search"
    And Alice can answer "search" with Alice's "Grizzly Bears" in graveyard
    And Alice cannot answer "search" with "Ancient Brontodon" in graveyard
    And Alice cannot answer "search" with "Nyxborn Courser" in library
    And Alice cannot answer "search" with Alice's "Filler" in library
    And Alice cannot answer "search" with Bob's "Grizzly Bears" in graveyard
    When Alice answers "search" with "Scathe Zombies"
    Then Bob's library was not shuffled
    And Alice controls 1 "Scathe Zombies"
    And Alice's library was shuffled
    And "Scathe Zombies" is 2/2

  @answered @model-labelled @proves:finale-of-devastation
  Scenario: After Alice casts Finale of Devastation with X=10, Alice's Grizzly Bears has haste
    Given Alice controls 12 "Forest"
    And Alice has "Finale of Devastation" in hand
    And Alice has "Grizzly Bears" on top of her library
    And Bob controls "Hill Giant"
    And Bob has "Grizzly Bears" on top of his library
    When Alice casts "Finale of Devastation" with X=10
    And the stack resolves
    And Alice answers "mode" with 1
    Then Alice is asked "search"
    And Alice cannot answer "search" with Bob's "Grizzly Bears" in library
    And Alice cannot answer "search" with Alice's "Filler" in library
    When Alice answers "search" with Alice's "Grizzly Bears"
    Then Alice's "Grizzly Bears" is 12/12
    And Bob's library was not shuffled
    And "Forest" does not have haste
    And "Hill Giant" is 3/3
    And Alice's "Grizzly Bears" has haste

  @answered @model-labelled @proves:finale-of-devastation
  Scenario: After Alice casts Finale of Devastation with X=2, Alice cannot answer search with Air Elemental in library
    Given Alice controls 4 "Forest"
    And Alice has "Finale of Devastation" in hand
    And Alice has "Air Elemental", "Grizzly Bears" on top of her library
    When Alice casts "Finale of Devastation" with X=2
    And the stack resolves
    And Alice answers "mode" with 1
    Then Alice is asked "search"
    And Alice cannot answer "search" with "Air Elemental" in library

  @answered @model-labelled @proves:finale-of-devastation
  Scenario: After Alice casts Finale of Devastation with X=10, Alice cannot answer search with Pearled Unicorn in graveyard
    Given Alice controls 12 "Forest"
    And Alice has "Finale of Devastation" in hand
    And Alice has "Hill Giant", "Lava Axe", "Merfolk of the Pearl Trident" in graveyard
    And Bob has "Pearled Unicorn" in graveyard
    When Alice casts "Finale of Devastation" with X=10
    And the stack resolves
    And Alice answers "mode" with 2
    Then Alice is asked "search"
    And Alice cannot answer "search" with "Lava Axe" in graveyard
    And Alice cannot answer "search" with "Pearled Unicorn" in graveyard

  @answered @model-labelled @proves:finale-of-devastation
  Scenario: After Alice casts Finale of Devastation with X=2, Alice has 1 Scathe Zombies in graveyard
    Given Alice controls 4 "Forest"
    And Alice has "Finale of Devastation" in hand
    And Alice has "Scathe Zombies" in graveyard
    When Alice casts "Finale of Devastation" with X=2
    And the stack resolves
    And Alice answers "mode" with 2
    Then Alice has 1 "Scathe Zombies" in graveyard

  @answered @model-labelled @proves:finale-of-devastation
  Scenario: After Alice casts Finale of Devastation with X=2, Alice controls 1 Grizzly Bears
    Given Alice controls 4 "Forest"
    And Alice has "Finale of Devastation" in hand
    And Alice has "Grizzly Bears" in graveyard
    When Alice casts "Finale of Devastation" with X=2
    And the stack resolves
    And Alice answers "mode" with 2
    Then Alice controls 1 "Grizzly Bears"

  @answered @model-labelled @proves:finale-of-devastation
  Scenario: After Alice casts Finale of Devastation with X=11, Craw Wurm is 6/4 by Alice's precombat main phase
    Given Alice controls 13 "Forest"
    And Alice has "Finale of Devastation" in hand
    And Alice has "Craw Wurm" on top of her library
    When Alice casts "Finale of Devastation" with X=11
    And the stack resolves
    And Alice answers "mode" with 1
    And Alice answers "search" with "Craw Wurm"
    And the game advances to Alice's precombat main phase
    Then "Craw Wurm" is 6/4

  @answered @model-labelled @proves:finale-of-devastation
  Scenario: After Alice casts Finale of Devastation with X=9, Craw Wurm is 6/4
    Given Alice controls 11 "Forest"
    And Alice has "Finale of Devastation" in hand
    And Alice has "Craw Wurm" on top of her library
    When Alice casts "Finale of Devastation" with X=9
    And the stack resolves
    And Alice answers "mode" with 3
    And Alice answers "search" with "Craw Wurm"
    Then "Craw Wurm" is 6/4

  @answered @model-labelled @proves:finale-of-devastation
  Scenario: After Alice casts Finale of Devastation with X=11, Alice has priority
    Given Alice controls 13 "Forest"
    And Alice has "Finale of Devastation" in hand
    And Alice has "Grizzly Bears" on top of her library
    When Alice casts "Finale of Devastation" with X=11
    And the stack resolves
    And Alice answers "mode" with 1
    And Alice answers "search" with "Grizzly Bears"
    Then Alice has priority

  @answered @model-labelled @proves:finale-of-devastation
  Scenario: After Alice casts Finale of Devastation with X=1, Alice has priority
    Given Alice controls 3 "Forest"
    And Alice has "Finale of Devastation" in hand
    And Alice has "Scryb Sprites" on top of her library
    When Alice casts "Finale of Devastation" with X=1
    And the stack resolves
    And Alice answers "mode" with 3
    And Alice answers "search" with "Scryb Sprites"
    Then Alice has priority

  @answered @model-labelled @proves:finale-of-devastation
  Scenario: After Alice casts Finale of Devastation with X=10, Alice has priority
    Given Alice controls 12 "Forest"
    And Alice has "Finale of Devastation" in hand
    And Alice has "Ancient Brontodon", "Hill Giant" in graveyard
    When Alice casts "Finale of Devastation" with X=10
    And the stack resolves
    And Alice answers "mode" with 2
    And Alice answers "search" with "Hill Giant" in graveyard
    Then Alice has priority
