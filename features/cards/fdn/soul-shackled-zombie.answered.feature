Feature: Soul-Shackled Zombie

  @answered @model-labelled @proves:soul-shackled-zombie
  Scenario: After Alice casts Soul-Shackled Zombie, Bob has 1 Grizzly Bears in graveyard
    Given Alice controls 4 "Swamp"
    And Alice has "Soul-Shackled Zombie" in hand
    And Alice has "Savannah Lions" in graveyard
    And Bob has "Grizzly Bears" in graveyard
    When Alice casts "Soul-Shackled Zombie"
    And the stack resolves
    Then Alice is asked "target"
    And Alice cannot answer "target" with "Savannah Lions" in graveyard, "Grizzly Bears" in graveyard
    When Alice answers "target" with "Savannah Lions" in graveyard
    Then Alice has 22 life
    And Bob has 18 life
    And Bob has 1 "Grizzly Bears" in graveyard

  @answered @model-labelled @proves:soul-shackled-zombie
  Scenario: After Alice casts Soul-Shackled Zombie, Bob has 18 life
    Given the players are Alice, Bob and Carol
    And Alice controls 4 "Swamp"
    And Alice has "Soul-Shackled Zombie" in hand
    And Bob has "Air Elemental", "Grizzly Bears" in graveyard
    When Alice casts "Soul-Shackled Zombie"
    And the stack resolves
    Then Alice is asked "target"
    And Alice can answer "target" with "Air Elemental" in graveyard, "Grizzly Bears" in graveyard
    When Alice answers "target" with "Air Elemental" in graveyard, "Grizzly Bears" in graveyard
    Then Carol has 18 life
    And Bob has 18 life

  @answered @model-labelled @proves:soul-shackled-zombie
  Scenario: After Alice casts Soul-Shackled Zombie, Alice has 1 Savannah Lions in exile by Bob's precombat main phase
    Given Alice controls 4 "Swamp"
    And Alice has "Soul-Shackled Zombie" in hand
    And Alice has "Air Elemental", "Savannah Lions" in graveyard
    When Alice casts "Soul-Shackled Zombie"
    And the stack resolves
    And Alice answers "target" with "Savannah Lions" in graveyard, "Air Elemental" in graveyard
    And the game advances to Bob's precombat main phase
    Then Alice has 1 "Savannah Lions" in exile

  @answered @model-labelled @proves:soul-shackled-zombie
  Scenario: After Alice casts Soul-Shackled Zombie, Alice has 20 life
    Given Alice controls 4 "Swamp"
    And Alice has "Soul-Shackled Zombie" in hand
    And Bob has "Holy Strength", "Circle of Protection: Red" in graveyard
    When Alice casts "Soul-Shackled Zombie"
    And the stack resolves
    And Alice answers "target" with "Holy Strength" in graveyard, "Circle of Protection: Red" in graveyard
    Then Alice has 20 life

  @answered @model-labelled @proves:soul-shackled-zombie
  Scenario: After Alice casts Soul-Shackled Zombie, Alice cannot answer target with Scathe Zombies in graveyard, Dark Heart of the Wood in graveyard, Tormod's Crypt in graveyard
    Given Alice controls 4 "Swamp", "Tormod's Crypt"
    And Alice has "Soul-Shackled Zombie" in hand
    And Alice has "Scathe Zombies", "Dark Heart of the Wood" in graveyard
    When Alice activates "Tormod's Crypt" targeting Bob
    And the stack resolves
    And Alice casts "Soul-Shackled Zombie"
    And the top of the stack resolves
    Then Alice cannot answer "target" with "Scathe Zombies" in graveyard, "Dark Heart of the Wood" in graveyard, "Tormod's Crypt" in graveyard
