Feature: Lorthos, the Tidemaker

  @answered @model-labelled @proves:lorthos-the-tidemaker
  Scenario: After Alice attacks with Lorthos, the Tidemaker, Memnite, Bob controls no tapped lands by Bob's precombat main phase
    Given Alice controls "Lorthos, the Tidemaker", "Memnite", 9 "Island"
    And Bob controls 2 "Island"
    When Alice attacks with "Lorthos, the Tidemaker", "Memnite"
    Then Alice is asked "target"
    And Alice can answer "target" with "Lorthos, the Tidemaker"
    And Alice can answer "target" with "Lorthos, the Tidemaker", "Memnite", Alice's "Island", Alice's "Island", Alice's "Island", Alice's "Island", Alice's "Island", Alice's "Island"
    And Alice cannot answer "target" with "Lorthos, the Tidemaker", "Memnite", Alice's "Island", Alice's "Island", Alice's "Island", Alice's "Island", Alice's "Island", Alice's "Island", Alice's "Island"
    When Alice answers "target" with "Lorthos, the Tidemaker", "Memnite", Alice's "Island", Alice's "Island", Bob's "Island", Bob's "Island"
    And the stack resolves
    Then Alice is asked "may"
    When Alice answers "may" with yes
    And combat ends
    Then Alice controls 8 tapped lands
    When the game advances to Alice's upkeep
    Then Bob controls 2 tapped lands
    When the game advances to Bob's precombat main phase
    Then Bob controls no tapped lands

  @answered @model-labelled @proves:lorthos-the-tidemaker
  Scenario: After Alice attacks with Lorthos, the Tidemaker, Merfolk of the Pearl Trident is tapped by Alice's precombat main phase
    Given Alice controls "Lorthos, the Tidemaker", 2 "Grizzly Bears", "Scathe Zombies", "Pearled Unicorn", "Merfolk of the Pearl Trident", 8 "Island"
    And "Merfolk of the Pearl Trident" is owned by Bob
    When Alice attacks with "Lorthos, the Tidemaker"
    And Alice answers "target" with "Lorthos, the Tidemaker", "Grizzly Bears", "Grizzly Bears", "Scathe Zombies", "Pearled Unicorn", "Merfolk of the Pearl Trident"
    And the stack resolves
    And Alice answers "may" with yes
    And the game advances to Alice's precombat main phase
    Then "Merfolk of the Pearl Trident" is tapped

  @answered @model-labelled @proves:lorthos-the-tidemaker
  Scenario: After Alice attacks with Lorthos, the Tidemaker, Alice has priority
    Given it is Bob's precombat main phase
    And Alice controls "Lorthos, the Tidemaker"
    And Bob controls "Grizzly Bears", "Air Elemental", "Craw Wurm", "Memnite", 7 "Island"
    And Bob has "Darksteel Citadel" in hand
    When Bob plays "Darksteel Citadel"
    And the game advances to Alice's beginning of combat
    And Alice attacks with "Lorthos, the Tidemaker"
    And Alice answers "target" with "Lorthos, the Tidemaker", "Grizzly Bears", "Air Elemental", "Craw Wurm", "Memnite", "Darksteel Citadel"
    And the stack resolves
    Then Alice has priority
