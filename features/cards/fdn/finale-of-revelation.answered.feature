Feature: Finale of Revelation

  @answered @model-labelled @proves:finale-of-revelation
  Scenario: After Alice casts Finale of Revelation with X=12, Bob has 0 cards in hand
    Given Alice controls 7 "Island", 2 "Swamp", 2 "Taiga", 2 "Forest", "Wastes"
    And Alice has "Finale of Revelation" in hand
    And Alice has "Savannah Lions" in graveyard
    And Bob controls tapped "Seal of Strength"
    And Bob has "Ancient Brontodon" in graveyard
    When Alice casts "Finale of Revelation" with X=12
    And the stack resolves
    Then Alice is asked "choose"
    And Alice can answer "choose" with "Island"
    And Alice cannot answer "choose" with "Seal of Strength"
    And Alice can answer "choose" with 5 "Island"
    And Alice cannot answer "choose" with 6 "Island"
    When Alice answers "choose" with nothing
    Then Alice has no "Savannah Lions" in graveyard
    And Alice has 12 cards in hand
    And Bob's library was not shuffled
    And Alice has 1 "Finale of Revelation" in exile
    And Bob has 1 "Ancient Brontodon" in graveyard
    And Bob has 0 cards in hand

  @answered @model-labelled @proves:finale-of-revelation
  Scenario: After Alice casts Finale of Revelation with X=5, Bob has 1 cards in hand by Alice's precombat main phase
    Given Alice controls 5 "Island", 2 "Forest"
    And Alice has "Finale of Revelation" in hand
    And Alice has 10 cards in hand
    When Alice casts "Finale of Revelation" with X=5
    And the game advances to Alice's precombat main phase
    Then Alice has 7 cards in graveyard
    And Bob has 1 cards in hand

  @answered @model-labelled @proves:finale-of-revelation
  Scenario: After Alice casts Finale of Revelation with X=11, Bob has 7 cards in hand by Alice's precombat main phase
    Given Alice controls 4 "Island", 3 "Forest", 3 "Plains", 2 "Mountain", "Swamp"
    And Alice has "Finale of Revelation" in hand
    And Bob has 7 cards in hand
    When Alice casts "Finale of Revelation" with X=11
    And the stack resolves
    And Alice answers "choose" with "Island", "Forest", "Forest", "Plains", "Plains"
    And the game advances to Alice's precombat main phase
    Then Alice has 12 cards in hand
    And Bob has 7 cards in hand

  @answered @model-labelled @proves:finale-of-revelation
  Scenario: After Alice casts Finale of Revelation with X=11, Bob is asked discard by Alice's upkeep
    Given Alice controls 6 "Island", "Mountain", "Tundra", "Snow-Covered Forest", 4 "Swamp"
    And Alice has "Finale of Revelation", "Hill Giant" in hand
    And Bob controls tapped "Taiga"
    And Bob has "Divination", 2 "Hill Giant", "Savannah Lions", "Gray Ogre", "Craw Wurm", "Angel's Mercy" in hand
    When Alice casts "Finale of Revelation" with X=11
    And the stack resolves
    And Alice answers "choose" with "Island", "Tundra", "Snow-Covered Forest", "Swamp", "Taiga"
    And the game advances to Alice's precombat main phase
    And Bob answers "discard" with Bob's "Hill Giant"
    And the game advances to Alice's upkeep
    Then Bob is asked "discard"

  @answered @model-labelled @proves:finale-of-revelation
  Scenario: After Alice casts Finale of Revelation with X=9, Alice has priority
    Given Alice controls 11 "Island"
    And Alice has "Finale of Revelation" in hand
    When Alice casts "Finale of Revelation" with X=9
    And the stack resolves
    Then Alice has priority

  @answered @model-labelled @proves:finale-of-revelation
  Scenario: After Alice casts Finale of Revelation with X=11, Alice has priority
    Given Alice controls 5 "Island", 3 "Forest", "Taiga", "Darksteel Citadel", 2 "Plains", "Swamp"
    And Alice has "Finale of Revelation" in hand
    And Bob controls tapped "Darksteel Citadel", tapped "Tundra"
    When Alice casts "Finale of Revelation" with X=11
    And the stack resolves
    And Alice answers "choose" with "Island", "Forest", Alice's "Darksteel Citadel", Bob's "Darksteel Citadel", "Tundra"
    Then Alice has priority

  @answered @model-labelled @proves:finale-of-revelation
  Scenario: After Alice casts Finale of Revelation with X=12, Dryad Arbor is untapped
    Given Alice controls 7 "Island", 4 "Swamp", 2 "Forest", "Plains", 2 tapped "Dryad Arbor"
    And Alice has "Finale of Revelation" in hand
    When Alice casts "Finale of Revelation" with X=12
    And the stack resolves
    And Alice answers "choose" with "Island", "Forest", "Forest", "Dryad Arbor", "Dryad Arbor"
    Then "Dryad Arbor" is untapped

  @answered @model-labelled @proves:finale-of-revelation
  Scenario: After Alice casts Finale of Revelation with X=10, Alice is asked choose
    Given Alice controls 5 "Island", 3 "Forest", 2 "Plains", "Swamp", "Wastes"
    And Alice has "Finale of Revelation" in hand
    When Alice casts "Finale of Revelation" with X=10
    And the stack resolves
    Then Alice is asked "choose"
