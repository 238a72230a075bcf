Feature: Peerless Recycling

  @answered @model-labelled @proves:peerless-recycling
  Scenario: After Alice casts Peerless Recycling targeting Craw Wurm in graveyard then nothing, Alice has 1 Craw Wurm in hand
    Given Alice controls "Forest", "Mountain"
    And Alice has "Peerless Recycling" in hand
    And Alice has "Savannah Lions", "Craw Wurm" in graveyard
    And Bob has "Air Elemental" in graveyard
    Then Alice can cast "Peerless Recycling" targeting "Craw Wurm" in graveyard then nothing
    And Alice can cast "Peerless Recycling" using gift
    And Alice cannot cast "Peerless Recycling" targeting "Air Elemental" in graveyard
    When Alice casts "Peerless Recycling" targeting "Craw Wurm" in graveyard then nothing
    And the stack resolves
    Then Alice has 1 "Craw Wurm" in hand

  @answered @model-labelled @proves:peerless-recycling
  Scenario: After Alice casts Peerless Recycling using gift targeting nothing then Grizzly Bears in graveyard, Dark Heart of the Wood in graveyard, Bob has 1 cards in hand
    Given Alice controls 2 "Forest"
    And Alice has "Peerless Recycling" in hand
    And Alice has "Grizzly Bears", "Dark Heart of the Wood" in graveyard
    And Bob has "Savannah Lions" in graveyard
    Then Alice can cast "Peerless Recycling" using gift targeting nothing then "Grizzly Bears" in graveyard, "Dark Heart of the Wood" in graveyard
    And Alice cannot cast "Peerless Recycling" using gift targeting nothing then "Grizzly Bears" in graveyard, "Savannah Lions" in graveyard
    When Alice casts "Peerless Recycling" using gift targeting nothing then "Grizzly Bears" in graveyard, "Dark Heart of the Wood" in graveyard
    And the stack resolves
    Then Alice has 2 cards in hand
    And Bob has 1 cards in hand

  @answered @model-labelled @proves:peerless-recycling
  Scenario: Alice cannot cast Peerless Recycling using gift targeting nothing then Pearled Unicorn in graveyard, Tarfire in graveyard
    Given Alice controls 2 "Forest"
    And Alice has "Peerless Recycling" in hand
    And Alice has "Pearled Unicorn", "Obsianus Golem", "Tarfire" in graveyard
    Then Alice cannot cast "Peerless Recycling" using gift targeting nothing then "Pearled Unicorn" in graveyard, "Tarfire" in graveyard

  @answered @model-labelled @proves:peerless-recycling
  Scenario: Alice cannot cast Peerless Recycling
    Given Alice controls 2 "Forest"
    And Alice has "Peerless Recycling" in hand
    And Alice has "Lava Axe" in graveyard
    Then Alice cannot cast "Peerless Recycling"

  @answered @model-labelled @proves:peerless-recycling
  Scenario: After Alice casts Peerless Recycling using gift targeting nothing then Air Elemental in graveyard, Savannah Lions in graveyard, Carol has 0 cards in hand
    Given the players are Alice, Bob and Carol
    And Alice controls 2 "Forest"
    And Alice has "Peerless Recycling" in hand
    And Alice has "Air Elemental", "Savannah Lions" in graveyard
    When Alice casts "Peerless Recycling" using gift targeting nothing then "Air Elemental" in graveyard, "Savannah Lions" in graveyard
    And Alice answers "choose" with Bob
    And the stack resolves
    Then Carol has 0 cards in hand
