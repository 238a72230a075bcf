Feature: Kozilek, the Great Distortion

  @answered @model-labelled @proves:kozilek-the-great-distortion
  Scenario: After Alice casts Kozilek, the Great Distortion, Alice cannot activate Kozilek, the Great Distortion
    Given Alice controls 10 "Wastes"
    And Alice has "Kozilek, the Great Distortion", 2 "Savannah Lions", 2 "Hill Giant", "Air Elemental", "Grizzly Bears" in hand
    And Bob has 3 "Ancient Brontodon", 2 "Scathe Zombies", "Merfolk of the Pearl Trident", "Grizzly Bears" in hand
    When Alice casts "Kozilek, the Great Distortion"
    And the stack resolves
    Then Alice has 7 cards in hand
    And "Kozilek, the Great Distortion" has menace
    And Bob has 7 cards in hand
    And Alice cannot activate "Kozilek, the Great Distortion"

  @answered @model-labelled @proves:kozilek-the-great-distortion
  Scenario: After Alice activates Kozilek, the Great Distortion with X=2 targeting Grizzly Bears on the stack, Bob has 1 Grizzly Bears in graveyard
    Given it is Bob's precombat main phase
    And Alice controls "Kozilek, the Great Distortion"
    And Alice has "Craw Wurm", "Lightning Helix" in hand
    And Bob controls 2 "Forest"
    And Bob has "Grizzly Bears" in hand
    When Bob casts "Grizzly Bears"
    Then Alice can activate "Kozilek, the Great Distortion" with X=2 targeting "Grizzly Bears" on the stack
    And Alice cannot activate "Kozilek, the Great Distortion" with X=6
    When Alice activates "Kozilek, the Great Distortion" with X=2 targeting "Grizzly Bears" on the stack
    And the stack resolves
    Then Bob has 1 "Grizzly Bears" in graveyard

  @answered @model-labelled @proves:kozilek-the-great-distortion
  Scenario: After Alice casts Kozilek, the Great Distortion, Alice controls 1 Kozilek, the Great Distortion
    Given Alice controls 10 "Wastes"
    And Alice has "Kozilek, the Great Distortion", 2 "Merfolk of the Pearl Trident", "Savannah Lions", "Craw Wurm", 3 "Grizzly Bears", "Ancient Brontodon", 2 "Hill Giant", "Mountain", "Scathe Zombies", "Shock" in hand
    And Bob has 3 "Grizzly Bears", "Gray Ogre", 2 "Savannah Lions", 2 "Hill Giant", "Pearled Unicorn", "Craw Wurm" in hand
    When the game advances to Alice's precombat main phase
    And Alice answers "discard" with "Merfolk of the Pearl Trident", Alice's "Savannah Lions", Alice's "Craw Wurm", Alice's "Grizzly Bears", Alice's "Grizzly Bears", "Ancient Brontodon", Alice's "Hill Giant"
    And Bob answers "discard" with Bob's "Grizzly Bears", Bob's "Hill Giant", Bob's "Hill Giant", "Pearled Unicorn"
    And Alice casts "Kozilek, the Great Distortion"
    And the top of the stack resolves
    Then Alice controls 1 "Kozilek, the Great Distortion"

  @answered @model-labelled @proves:kozilek-the-great-distortion
  Scenario: After Alice casts Kozilek, the Great Distortion, Alice has 7 cards in hand
    Given Alice controls 10 "Wastes"
    And Alice has "Kozilek, the Great Distortion" in hand
    And Alice has 2 "Obsianus Golem", "Savannah Lions", "Ancient Brontodon", 2 "Hill Giant", "Merfolk of the Pearl Trident" in graveyard
    When Alice casts "Kozilek, the Great Distortion"
    And the stack resolves
    Then Alice has 7 cards in hand

  @answered @model-labelled @proves:kozilek-the-great-distortion
  Scenario: After Alice casts Kozilek, the Great Distortion and Alice casts Utter End, Alice cannot activate Kozilek, the Great Distortion
    Given Alice controls 10 "Wastes", 3 "Plains", "Swamp"
    And Alice has "Kozilek, the Great Distortion", "Utter End" in hand
    When Alice casts "Kozilek, the Great Distortion"
    And the stack resolves
    And Alice casts "Utter End" targeting "Kozilek, the Great Distortion"
    Then Alice cannot activate "Kozilek, the Great Distortion"
