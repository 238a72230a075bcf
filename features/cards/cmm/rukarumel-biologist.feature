Feature: Rukarumel, Biologist

  @proves:rukarumel-biologist
  Scenario: Her controller's creature cards have the type in each zone
    Given it is a Commander game
    And Alice controls "Rukarumel, Biologist", "Bitterblossom"
    And Alice has "Grizzly Bears", "Tarfire" in hand
    And Alice has "Hill Giant" on top of her library
    And Alice has "Craw Wurm" in graveyard
    And Alice has "Air Elemental" in exile
    And Alice has "Isamaru, Hound of Konda" in the command zone
    And Bob has "Savannah Lions" in graveyard
    When Alice answers "type" with "Dinosaur"
    Then "Grizzly Bears" in hand is a Dinosaur
    And "Hill Giant" in library is a Dinosaur
    And "Craw Wurm" in graveyard is a Dinosaur
    And "Air Elemental" in exile is a Dinosaur
    And "Isamaru, Hound of Konda" in the command zone is a Dinosaur
    And "Savannah Lions" in graveyard is not a Dinosaur
    And "Tarfire" in hand is not a Dinosaur
    And "Bitterblossom" is not a Dinosaur

  @proves:rukarumel-biologist
  Scenario: A creature spell has the type if her controller controls it, and a kindred spell doesn't
    Given it is Bob's precombat main phase
    And Alice controls 6 "Island", "Rukarumel, Biologist", "Mountain"
    And Alice has "Aethersnatch", "Tarfire" in hand
    And Bob has "Ornithopter" in hand
    When Alice answers "type" with "Dinosaur"
    And Bob casts "Ornithopter"
    Then "Ornithopter" is not a Dinosaur
    When Alice casts "Aethersnatch" targeting "Ornithopter"
    And the top of the stack resolves
    And Alice casts "Tarfire" targeting Bob
    Then "Ornithopter" is a Dinosaur
    And "Tarfire" is not a Dinosaur
    And the stack has 2 objects

  @proves:rukarumel-biologist
  Scenario: Of two spells that were taken away, the card keeps the type and its copy doesn't
    Given Alice controls "Rukarumel, Biologist", "Island", "Forest"
    And Alice has "Ornithopter", "Double Major" in hand
    And Bob controls 12 "Island"
    And Bob has 2 "Aethersnatch" in hand
    When Alice answers "type" with "Dinosaur"
    And Alice casts "Ornithopter"
    And Alice casts "Double Major" targeting "Ornithopter"
    And the top of the stack resolves
    And Bob casts "Aethersnatch" targeting the copy of "Ornithopter"
    And the top of the stack resolves
    And Bob casts "Aethersnatch" targeting the original "Ornithopter"
    And the top of the stack resolves
    Then the original "Ornithopter" is a Dinosaur
    And the copy of "Ornithopter" is not a Dinosaur
    And the stack has 2 objects
