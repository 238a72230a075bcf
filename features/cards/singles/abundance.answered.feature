Feature: Abundance

  @answered @model-labelled @proves:abundance
  Scenario: After Alice casts Abundance and Alice casts Divination, Alice has 1 Savannah Lions in hand
    Given Alice controls 4 "Forest", 3 "Island"
    And Alice has "Abundance", "Divination" in hand
    And Alice has 2 "Darksteel Citadel", 2 "Mountain", "Island", "Forest", "Swamp", 2 "Savannah Lions", 2 "Ancient Brontodon", "Bonesplitter", "Hill Giant" on top of her library
    And Bob has "Island" on top of his library
    When Alice casts "Abundance"
    And the stack resolves
    And Alice casts "Divination"
    And the stack resolves
    Then Alice is asked "may"
    When Alice answers "may" with yes
    Then Alice is asked "mode"
    When Alice answers "mode" with 2
    Then Alice is asked "order-cards"
    And Alice can answer "order-cards" with "Darksteel Citadel" in library, "Darksteel Citadel" in library, "Mountain" in library, Alice's "Forest" in library, Alice's "Island" in library, "Mountain" in library, "Swamp" in library
    When Alice answers "order-cards" with "Darksteel Citadel", "Darksteel Citadel", "Mountain", Alice's "Forest", Alice's "Island", "Mountain", "Swamp"
    And Alice answers "may" with yes
    And Alice answers "mode" with 1
    Then Alice is asked "order-cards"
    And Alice can answer "order-cards" with "Ancient Brontodon" in library, "Bonesplitter" in library, "Savannah Lions" in library, "Hill Giant" in library, Alice's "Filler" in library, Alice's "Filler" in library, Alice's "Filler" in library, Alice's "Filler" in library, Alice's "Filler" in library, Alice's "Filler" in library, "Ancient Brontodon" in library, Alice's "Filler" in library, Alice's "Filler" in library, Alice's "Filler" in library, Alice's "Filler" in library, Alice's "Filler" in library, Alice's "Filler" in library, Alice's "Filler" in library, Alice's "Filler" in library, Alice's "Filler" in library, Alice's "Filler" in library, Alice's "Filler" in library, Alice's "Filler" in library, Alice's "Filler" in library, Alice's "Filler" in library
    When Alice answers "order-cards" with "Ancient Brontodon", "Bonesplitter", "Savannah Lions", "Hill Giant", Alice's "Filler", Alice's "Filler", Alice's "Filler", Alice's "Filler", Alice's "Filler", Alice's "Filler", "Ancient Brontodon", Alice's "Filler", Alice's "Filler", Alice's "Filler", Alice's "Filler", Alice's "Filler", Alice's "Filler", Alice's "Filler", Alice's "Filler", Alice's "Filler", Alice's "Filler", Alice's "Filler", Alice's "Filler", Alice's "Filler", Alice's "Filler"
    Then Bob's "Island" was not revealed
    And Alice has 1 "Savannah Lions" in hand

  @answered @model-labelled @proves:abundance
  Scenario: After Alice casts Divination, Alice is asked may by Alice's precombat main phase
    Given Alice controls "Abundance", 3 "Island"
    And Alice has "Divination" in hand
    And Alice has "Fire Elemental", 2 "Grizzly Bears", "Savannah Lions", "Scathe Zombies", "Merfolk of the Pearl Trident" on top of her library
    When Alice casts "Divination"
    And the stack resolves
    And Alice answers "may" with yes
    Then Alice is asked "mode"
    When Alice answers "mode" with 1
    And Alice answers "order-cards" with "Merfolk of the Pearl Trident", "Fire Elemental", "Grizzly Bears", "Scathe Zombies", "Grizzly Bears", "Savannah Lions", Alice's "Filler", Alice's "Filler", Alice's "Filler", Alice's "Filler", Alice's "Filler", Alice's "Filler", Alice's "Filler", Alice's "Filler", Alice's "Filler", Alice's "Filler", Alice's "Filler", Alice's "Filler", Alice's "Filler", Alice's "Filler", Alice's "Filler", Alice's "Filler", Alice's "Filler", Alice's "Filler", Alice's "Filler", Alice's "Filler"
    And Alice answers "may" with yes
    And Alice answers "mode" with 1
    And Alice answers "order-cards" with "Merfolk of the Pearl Trident", "Fire Elemental", "Savannah Lions", "Scathe Zombies", "Grizzly Bears", "Grizzly Bears", Alice's "Filler", Alice's "Filler", Alice's "Filler", Alice's "Filler", Alice's "Filler", Alice's "Filler", Alice's "Filler", Alice's "Filler", Alice's "Filler", Alice's "Filler", Alice's "Filler", Alice's "Filler", Alice's "Filler", Alice's "Filler", Alice's "Filler", Alice's "Filler", Alice's "Filler", Alice's "Filler", Alice's "Filler", Alice's "Filler"
    And the game advances to Alice's precombat main phase
    Then Alice is asked "may"
