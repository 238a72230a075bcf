Feature: Balefire Dragon

  @answered @model-labelled @proves:balefire-dragon
  Scenario: After Alice attacks with Balefire Dragon, Merfolk of the Pearl Trident, Hill Giant, Alice controls 1 Balefire Dragon
    Given Alice controls "Balefire Dragon", "Merfolk of the Pearl Trident", "Hill Giant"
    And Bob controls "Air Elemental"
    Then "Balefire Dragon" has flying
    When Alice attacks with "Balefire Dragon", "Merfolk of the Pearl Trident", "Hill Giant"
    And combat ends
    Then Bob has 1 "Air Elemental" in graveyard
    And Alice controls 1 "Balefire Dragon"

  @answered @model-labelled @proves:balefire-dragon
  Scenario: After Alice casts Soul's Fire targeting Balefire Dragon then Bob, Bob controls 1 Merfolk of the Pearl Trident
    Given the players are Alice, Bob and Carol
    And Alice controls "Balefire Dragon", "Wastes", 2 "Mountain"
    And Alice has "Soul's Fire" in hand
    And Bob controls "Merfolk of the Pearl Trident"
    When Alice casts "Soul's Fire" targeting "Balefire Dragon" then Bob
    And the stack resolves
    Then Bob controls 1 "Merfolk of the Pearl Trident"

  @answered @model-labelled @proves:balefire-dragon
  Scenario: After Alice attacks Carol with Balefire Dragon, Bob controls 1 Scathe Zombies
    Given the players are Alice, Bob and Carol
    And Alice controls "Balefire Dragon"
    And Bob controls "Scathe Zombies"
    When Alice attacks Carol with "Balefire Dragon"
    And combat ends
    Then Bob controls 1 "Scathe Zombies"

  @answered @model-labelled @proves:balefire-dragon
  Scenario: After Alice attacks with Balefire Dragon and Alice casts Sivvi's Valor, Alice has 1 Balefire Dragon in graveyard
    Given Alice controls "Balefire Dragon", 3 "Plains"
    And Alice has "Sivvi's Valor" in hand
    And Bob controls "Giant Spider"
    When Alice attacks with "Balefire Dragon"
    And Bob blocks "Balefire Dragon" with "Giant Spider"
    And Alice casts "Sivvi's Valor" targeting "Giant Spider"
    And combat ends
    Then Alice has 1 "Balefire Dragon" in graveyard

  @answered @model-labelled @proves:balefire-dragon
  Scenario: After Alice attacks with Balefire Dragon, Fire Elemental, Servo Token, Pearled Unicorn and Bob blocks Balefire Dragon with Giant Spider, Wall of Stone has no damage
    Given Alice controls "Balefire Dragon", "Servo Token of Servo Exhibition", "Pearled Unicorn", "Fire Elemental"
    And Bob controls "Wall of Stone", "Giant Spider"
    When Alice attacks with "Balefire Dragon", "Fire Elemental", "Servo Token", "Pearled Unicorn"
    And Bob blocks "Balefire Dragon" with "Giant Spider"
    And combat ends
    Then "Wall of Stone" has no damage

  @answered @model-labelled @proves:balefire-dragon
  Scenario: After Alice casts Balefire Dragon and Alice attacks with Balefire Dragon, Bob controls 1 Jace Beleren
    Given Alice controls 7 "Mountain"
    And Alice has "Balefire Dragon" in hand
    And Bob controls "Jace Beleren"
    When Alice casts "Balefire Dragon"
    And the game advances to Bob's beginning of combat
    And the game advances to Alice's beginning of combat
    And Alice attacks with "Balefire Dragon"
    And combat ends
    Then Bob controls 1 "Jace Beleren"
