Feature: Portent of Calamity

  @answered @model-labelled @proves:portent-of-calamity
  Scenario: After Alice casts Portent of Calamity with X=8, Alice controls 1 Hill Giant
    Given Alice controls 3 "Island", "Snow-Covered Forest", "Plains", 2 "Mountain", 2 "Forest"
    And Alice has "Portent of Calamity" in hand
    And Alice has "Hill Giant", "Darksteel Citadel", "Fountain of Youth", "Obsianus Golem", "Ancient Brontodon", "Grizzly Bears", "Shock", "Giant Growth" on top of her library
    When Alice casts "Portent of Calamity" with X=8
    And the stack resolves
    Then Alice is asked "choose"
    And Alice can answer "choose" with "Darksteel Citadel" in library
    And Alice can answer "choose" with nothing
    And Alice cannot answer "choose" with "Darksteel Citadel" in library, "Fountain of Youth" in library
    When Alice answers "choose" with "Obsianus Golem"
    Then Alice is asked "choose"
    And Alice cannot answer "choose" with "Obsianus Golem" in library
    When Alice answers "choose" with "Hill Giant"
    Then Alice cannot answer "choose" with "Shock" in library, "Giant Growth" in library
    When Alice answers "choose" with "Shock"
    Then Alice is asked "choose"
    When Alice answers "choose" with "Darksteel Citadel"
    Then Alice is asked "may"
    When Alice answers "may" with yes
    And Alice answers "choose" with "Hill Giant" in exile
    Then Alice controls 1 "Hill Giant"

  @answered @model-labelled @proves:portent-of-calamity
  Scenario: After Alice casts Portent of Calamity with X=9, Alice has 1 Tarfire in graveyard
    Given Alice controls 5 "Island", "Plains", 2 "Mountain", 2 "Forest"
    And Alice has "Portent of Calamity" in hand
    And Alice has "Sky Skiff", "Ancient Brontodon", "Nyxborn Courser", 2 "Greed", "Seal of Strength", 3 "Tarfire" on top of her library
    When Alice casts "Portent of Calamity" with X=9
    And the stack resolves
    And Alice answers "choose" with "Sky Skiff"
    And Alice answers "choose" with "Nyxborn Courser"
    Then Alice cannot answer "choose" with "Nyxborn Courser" in library
    And Alice cannot answer "choose" with "Greed" in library, "Greed" in library
    When Alice answers "choose" with "Greed"
    And Alice answers "choose" with "Tarfire"
    Then Alice is asked "choose"
    And Alice cannot answer "choose" with "Tarfire" in library, "Tarfire" in library
    When Alice answers "choose" with "Tarfire"
    Then Alice is asked "may"
    When Alice answers "may" with no
    Then Alice has 1 "Tarfire" in graveyard

  @answered @model-labelled @proves:portent-of-calamity
  Scenario: After Alice casts Portent of Calamity with X=8, Alice can answer choose with Alice's Filler in library
    Given Alice controls 4 "Island", "Plains", 2 "Mountain", 2 "Forest"
    And Alice has "Portent of Calamity" in hand
    And Alice has "Dryad Arbor" on top of her library
    When Alice casts "Portent of Calamity" with X=8
    And the stack resolves
    And Alice answers "choose" with "Dryad Arbor"
    Then Alice can answer "choose" with Alice's "Filler" in library

  @answered @model-labelled @proves:portent-of-calamity
  Scenario: After Alice casts Portent of Calamity with X=9, Alice cannot answer choose with Swamp in library, Swamp in library
    Given Alice controls 5 "Island", "Plains", 2 "Mountain", 2 "Forest"
    And Alice has "Portent of Calamity" in hand
    And Alice has 2 "Swamp" on top of her library
    When Alice casts "Portent of Calamity" with X=9
    And the stack resolves
    Then Alice cannot answer "choose" with "Swamp" in library, "Swamp" in library

  @answered @model-labelled @proves:portent-of-calamity
  Scenario: After Alice casts Portent of Calamity with X=7, Alice cannot answer choose with Garruk Wildspeaker in library, Garruk Wildspeaker in library
    Given Alice controls 3 "Island", "Plains", 2 "Mountain", 2 "Forest"
    And Alice has "Portent of Calamity" in hand
    And Alice has "Darksteel Citadel", 2 "Garruk Wildspeaker" on top of her library
    When Alice casts "Portent of Calamity" with X=7
    And the stack resolves
    And Alice answers "choose" with "Darksteel Citadel"
    Then Alice can answer "choose" with "Garruk Wildspeaker" in library
    And Alice cannot answer "choose" with "Garruk Wildspeaker" in library, "Garruk Wildspeaker" in library

  @answered @model-labelled @proves:portent-of-calamity
  Scenario: After Alice casts Portent of Calamity with X=8, Alice is asked choose
    Given Alice controls 4 "Island", "Plains", 2 "Mountain", 2 "Forest"
    And Alice has "Portent of Calamity" in hand
    And Alice has "Jace Beleren", "Grizzly Bears", "Murder", "Memnite" on top of her library
    When Alice casts "Portent of Calamity" with X=8
    And the stack resolves
    And Alice answers "choose" with "Memnite"
    And Alice answers "choose" with "Grizzly Bears"
    And Alice answers "choose" with "Murder"
    And Alice answers "choose" with "Jace Beleren"
    Then Alice is asked "choose"

  @answered @model-labelled @proves:portent-of-calamity
  Scenario: After Alice casts Portent of Calamity with X=8, Alice can answer choose with Alice's Filler in library (2)
    Given Alice controls 3 "Island", "Taiga", "Plains", 2 "Mountain", 2 "Forest"
    And Alice has "Portent of Calamity" in hand
    And Alice has "Firdoch Core" on top of her library
    When Alice casts "Portent of Calamity" with X=8
    And the stack resolves
    And Alice answers "choose" with "Firdoch Core"
    Then Alice can answer "choose" with Alice's "Filler" in library

  @answered @model-labelled @proves:portent-of-calamity
  Scenario: After Alice casts Portent of Calamity with X=8, Alice controls 4 Island
    Given Alice controls 4 "Island", "Plains", 2 "Mountain", 2 "Forest"
    And Alice has "Portent of Calamity" in hand
    And Alice has 3 "Air Elemental", "Sky Skiff", "Murder", "Swamp", "Scathe Zombies", "Ancient Brontodon" on top of her library
    And Bob has "Craw Wurm" on top of his library
    When Alice casts "Portent of Calamity" with X=8
    And the stack resolves
    Then Alice cannot answer "choose" with "Air Elemental" in library
    When Alice answers "choose" with "Sky Skiff"
    Then Alice can answer "choose" with nothing
    And Alice cannot answer "choose" with "Murder" in library
    And Alice cannot answer "choose" with "Air Elemental" in library, "Air Elemental" in library
    When Alice answers "choose" with "Air Elemental"
    Then Alice cannot answer "choose" with "Swamp" in library
    When Alice answers "choose" with "Murder"
    Then Alice cannot answer "choose" with "Air Elemental" in library
    When Alice answers "choose" with "Swamp"
    And Alice answers "may" with no
    Then "Sky Skiff" was revealed
    And "Craw Wurm" was not revealed
    And Alice controls 4 "Island"

  @answered @model-labelled @proves:portent-of-calamity
  Scenario: After Alice casts Portent of Calamity with X=8, Alice has 1 Unholy Strength in graveyard
    Given Alice controls 3 "Island", "Firdoch Core", "Plains", 2 "Mountain", 2 "Forest"
    And Alice has "Portent of Calamity" in hand
    And Alice has "Air Elemental", 3 "Grizzly Bears", "Obsianus Golem", "Circle of Protection: Red", 2 "Unholy Strength" on top of her library
    When Alice casts "Portent of Calamity" with X=8
    And the stack resolves
    And Alice answers "choose" with "Obsianus Golem"
    And Alice answers "choose" with "Air Elemental"
    Then Alice can answer "choose" with nothing
    When Alice answers "choose" with "Unholy Strength"
    Then Alice has 1 "Unholy Strength" in graveyard

  @answered @model-labelled @proves:portent-of-calamity
  Scenario: After Alice casts Portent of Calamity with X=7, Alice has priority
    Given Alice controls 3 "Island", "Plains", 2 "Mountain", 2 "Forest"
    And Alice has "Portent of Calamity" in hand
    And Alice has "Scathe Zombies", 2 "Obsianus Golem", "Gray Ogre", "Isamaru, Hound of Konda", "Lightning Helix", "Nyxborn Courser", "Giant Growth" on top of her library
    When the game advances to Alice's precombat main phase
    And Alice casts "Portent of Calamity" with X=7
    And the stack resolves
    And Alice answers "choose" with "Obsianus Golem"
    And Alice answers "choose" with "Nyxborn Courser"
    And Alice answers "choose" with "Giant Growth"
    Then Alice has priority
