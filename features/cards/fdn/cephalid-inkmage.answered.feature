Feature: Cephalid Inkmage

  @answered @model-labelled @proves:cephalid-inkmage
  Scenario: After Alice casts Cephalid Inkmage, Alice has 1 Savannah Lions in graveyard
    Given Alice controls 3 "Island"
    And Alice has "Cephalid Inkmage" in hand
    And Alice has "Savannah Lions", "Scathe Zombies", "Air Elemental" on top of her library
    When Alice casts "Cephalid Inkmage"
    And the stack resolves
    Then Alice is asked "surveil"
    And Alice can answer "surveil" with "Air Elemental" in library
    And Alice cannot answer "surveil" with Alice's "Filler" in library
    When Alice answers "surveil" with "Savannah Lions", "Scathe Zombies", "Air Elemental"
    Then Alice has 1 "Savannah Lions" in graveyard

  @answered @model-labelled @proves:cephalid-inkmage
  Scenario: After Alice casts Cephalid Inkmage and Alice attacks with Cephalid Inkmage, Bob cannot block Cephalid Inkmage with Savannah Lions
    Given Alice controls 3 "Island"
    And Alice has "Cephalid Inkmage" in hand
    And Alice has 2 "Savannah Lions", 2 "Air Elemental", 2 "Grizzly Bears" in graveyard
    And Bob controls "Savannah Lions"
    When Alice casts "Cephalid Inkmage"
    And the stack resolves
    And Alice answers "surveil" with Alice's "Filler"
    And the game advances to Alice's upkeep
    And Alice attacks with "Cephalid Inkmage"
    Then Bob cannot block "Cephalid Inkmage" with "Savannah Lions"

  @answered @model-labelled @proves:cephalid-inkmage
  Scenario: After Alice attacks with Cephalid Inkmage, Bob can block Cephalid Inkmage with Pearled Unicorn
    Given Alice controls "Cephalid Inkmage"
    And Alice has 2 "Grizzly Bears", "Walking Corpse" in graveyard
    And Bob controls "Pearled Unicorn"
    And Bob has "Savannah Lions", 3 "Craw Wurm" in graveyard
    When Alice attacks with "Cephalid Inkmage"
    Then Bob can block "Cephalid Inkmage" with "Pearled Unicorn"

  @answered @model-labelled @proves:cephalid-inkmage
  Scenario: After Alice attacks with Cephalid Inkmage, Bob can block Cephalid Inkmage with Scathe Zombies
    Given Alice controls "Cephalid Inkmage"
    And Alice has "Ancient Brontodon", "Hill Giant", "Scathe Zombies", 2 "Grizzly Bears", "Savannah Lions" in graveyard
    And Bob controls "Scathe Zombies"
    When Alice attacks with "Cephalid Inkmage"
    Then Bob can block "Cephalid Inkmage" with "Scathe Zombies"

  @answered @model-labelled @proves:cephalid-inkmage
  Scenario: After Alice casts Cephalid Inkmage, Alice has priority
    Given Alice controls 3 "Island"
    And Alice has "Cephalid Inkmage" in hand
    And Alice has "Tundra" on top of her library
    When Alice casts "Cephalid Inkmage"
    And the stack resolves
    And Alice answers "surveil" with "Tundra", Alice's "Filler", Alice's "Filler"
    Then Alice has priority
