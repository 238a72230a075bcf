Feature: Festival of Embers

  @answered @model-labelled @proves:festival-of-embers
  Scenario: After Alice activates Festival of Embers, Alice controls 2 tapped lands
    Given Alice controls "Festival of Embers", "Plains", "Mountain"
    And Alice has "Sacred Nectar", "Shock" in graveyard
    Then Alice can cast "Sacred Nectar" in graveyard using "Festival of Embers"
    And Alice can activate "Festival of Embers"
    And Alice can cast "Shock" in graveyard using "Festival of Embers"
    When Alice activates "Festival of Embers"
    And the stack resolves
    Then Alice has 1 "Festival of Embers" in exile
    And Alice controls 2 tapped lands

  @answered @model-labelled @proves:festival-of-embers
  Scenario: Alice cannot cast Bob's Divination in graveyard using Festival of Embers
    Given Alice controls "Festival of Embers", 2 "Island", "Plains"
    And Alice has "Divination" in graveyard
    And Bob has "Divination" in graveyard
    Then Alice cannot cast Bob's "Divination" in graveyard using "Festival of Embers"

  @answered @model-labelled @proves:festival-of-embers
  Scenario: After Alice casts Sacred Nectar in graveyard using Festival of Embers and Bob casts Shock, Bob has 2 Shock in graveyard
    Given Alice controls "Festival of Embers", "Plains", "Mountain", "Servo Token of Servo Exhibition"
    And Alice has "Sacred Nectar", "Giant Growth" in graveyard
    And Bob controls "Mountain", "Forest"
    And Bob has "Shock" in hand
    And Bob has "Shock" in graveyard
    Then Alice cannot cast Bob's "Shock" in graveyard using "Festival of Embers"
    When Alice casts "Sacred Nectar" in graveyard using "Festival of Embers"
    Then Bob cannot cast Alice's "Giant Growth" in graveyard using "Festival of Embers"
    When Bob casts "Shock" targeting Alice
    And the stack resolves
    Then Alice has 21 life
    And Bob has 2 "Shock" in graveyard

  @answered @model-labelled @proves:festival-of-embers
  Scenario: After Alice casts Boomerang targeting Festival of Embers, Alice has 1 Festival of Embers in hand
    Given Alice controls "Festival of Embers", 2 "Island"
    And Alice has "Boomerang" in hand
    When Alice casts "Boomerang" targeting "Festival of Embers"
    And the stack resolves
    Then Alice has 1 "Festival of Embers" in hand

  @answered @model-labelled @proves:festival-of-embers
  Scenario: Alice cannot cast Shock in graveyard using Festival of Embers
    Given it is Bob's precombat main phase
    And Alice controls "Festival of Embers", "Mountain"
    And Alice has "Shock" in graveyard
    Then Alice cannot cast "Shock" in graveyard using "Festival of Embers"

  @answered @model-labelled @proves:festival-of-embers
  Scenario: Alice cannot cast Sky Skiff in graveyard using Festival of Embers
    Given Alice controls "Festival of Embers", "Plains", "Mountain"
    And Alice has "Sky Skiff" in graveyard
    Then Alice cannot cast "Sky Skiff" in graveyard using "Festival of Embers"
