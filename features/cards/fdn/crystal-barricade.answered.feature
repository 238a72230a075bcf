Feature: Crystal Barricade

  @answered @model-labelled @proves:crystal-barricade
  Scenario: After Alice casts Shock targeting Grizzly Bears, Bob has 1 Grizzly Bears in graveyard
    Given Alice controls "Crystal Barricade", "Isamaru, Hound of Konda", "Mountain"
    And Alice has "Shock" in hand
    And Bob controls "Savannah Lions", "Grizzly Bears"
    When Alice attacks with "Isamaru, Hound of Konda"
    And Bob blocks "Isamaru, Hound of Konda" with "Savannah Lions"
    And combat ends
    Then Alice has 1 "Isamaru, Hound of Konda" in graveyard
    When Alice casts "Shock" targeting "Grizzly Bears"
    And the stack resolves
    Then Bob has 1 "Grizzly Bears" in graveyard

  @answered @model-labelled @proves:crystal-barricade
  Scenario: After Alice casts Lava Axe targeting Garruk Wildspeaker, Alice has 1 Garruk Wildspeaker in graveyard
    Given Alice controls "Crystal Barricade", "Garruk Wildspeaker", 5 "Mountain"
    And Alice has "Lava Axe" in hand
    When Alice casts "Lava Axe" targeting "Garruk Wildspeaker"
    And the stack resolves
    Then Alice has 1 "Garruk Wildspeaker" in graveyard

  @answered @model-labelled @proves:crystal-barricade
  Scenario: After Bob activates Prodigal Sorcerer targeting Crystal Barricade, Crystal Barricade has 1 damage
    Given Alice controls "Crystal Barricade"
    And Bob controls "Prodigal Sorcerer"
    Then Alice has hexproof
    And "Crystal Barricade" has defender
    And Bob does not have hexproof
    When Bob activates "Prodigal Sorcerer" targeting "Crystal Barricade"
    And the stack resolves
    Then "Crystal Barricade" has 1 damage

  @answered @model-labelled @proves:crystal-barricade
  Scenario: After Alice casts Pyroclasm, Alice controls 1 Grizzly Bears
    Given Alice controls "Crystal Barricade", "Grizzly Bears", "Mountain", "Plains"
    And Alice has "Pyroclasm" in hand
    When Alice casts "Pyroclasm"
    And the stack resolves
    Then Alice controls 1 "Grizzly Bears"
