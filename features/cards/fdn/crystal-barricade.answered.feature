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
