Feature: Taigam, Sidisi's Hand

  @answered @model-labelled @proves:taigam-sidisis-hand
  Scenario: After Alice casts Taigam, Sidisi's Hand and Alice activates Taigam, Sidisi's Hand with X=6, Taigam, Sidisi's Hand is tapped
    Given Alice controls 4 "Island", "Swamp", "Craw Wurm"
    And Alice has "Taigam, Sidisi's Hand" in hand
    And Alice has "Obsianus Golem", "Merfolk of the Pearl Trident", 2 "Hill Giant" in graveyard
    And Alice has "Scathe Zombies" on top of her library
    And Bob has "Obsianus Golem", "Air Elemental" on top of his library
    When Alice casts "Taigam, Sidisi's Hand"
    And the game advances to Bob's precombat main phase
    And the game advances to Bob's precombat main phase
    Then Alice is asked "choose"
    And Alice can answer "choose" with "Scathe Zombies" in library
    When Alice answers "choose" with "Scathe Zombies"
    Then Alice can activate "Taigam, Sidisi's Hand" with X=6 targeting "Craw Wurm"
    And Alice has 1 cards in hand
    And Alice looked at "Scathe Zombies"
    And Bob has 1 "Air Elemental" in hand
    And Alice cannot activate "Taigam, Sidisi's Hand" with X=7
    And Bob did not look at "Scathe Zombies"
    And Alice did not look at "Air Elemental"
    And Alice cannot activate "Taigam, Sidisi's Hand" with X=6 targeting "Island"
    When Alice activates "Taigam, Sidisi's Hand" with X=6 targeting "Craw Wurm"
    And the stack resolves
    Then Alice has 1 "Craw Wurm" in graveyard
    And Alice controls 1 tapped land
    And "Taigam, Sidisi's Hand" is tapped

  @answered @model-labelled @proves:taigam-sidisis-hand
  Scenario: Alice can answer discard with Hill Giant in hand by Alice's draw step
    Given it is Bob's end step
    And Alice controls "Taigam, Sidisi's Hand"
    And Alice has 2 "Hill Giant", "Air Elemental", "Dryad Arbor", "Craw Wurm" on top of her library
    When the game advances to Alice's upkeep
    And the stack resolves
    Then Alice is asked "choose"
    When Alice answers "choose" with "Hill Giant"
    Then Alice looked at "Air Elemental"
    And Alice did not look at "Dryad Arbor"
    When the game advances to Alice's draw step
    And Alice answers "choose" with "Dryad Arbor"
    Then Alice can answer "discard" with "Hill Giant" in hand

  @answered @model-labelled @proves:taigam-sidisis-hand
  Scenario: After Alice activates Taigam, Sidisi's Hand with X=2 targeting Taigam, Sidisi's Hand, Taigam, Sidisi's Hand is 3/4 by Bob's precombat main phase
    Given Alice controls "Taigam, Sidisi's Hand", "Swamp"
    And Alice has "Savannah Lions", "Grizzly Bears" in graveyard
    When Alice activates "Taigam, Sidisi's Hand" with X=2 targeting "Taigam, Sidisi's Hand"
    And the stack resolves
    Then "Taigam, Sidisi's Hand" is 1/2
    When the game advances to Bob's precombat main phase
    Then "Taigam, Sidisi's Hand" is 3/4

  @answered @model-labelled @proves:taigam-sidisis-hand
  Scenario: Alice has priority by Alice's upkeep
    Given Alice controls "Taigam, Sidisi's Hand"
    And Alice has "Seal of Removal" on top of her library
    When the game advances to Alice's upkeep
    And the stack resolves
    And Alice answers "choose" with "Seal of Removal"
    Then Alice has priority
