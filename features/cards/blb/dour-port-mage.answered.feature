Feature: Dour Port-Mage

  @answered @model-labelled @proves:dour-port-mage
  Scenario: After Alice activates Dour Port-Mage targeting Air Elemental, Bob has 0 cards in hand
    Given Alice controls "Dour Port-Mage", "Savannah Lions", 6 "Swamp", "Air Elemental", 2 "Island"
    And Alice has 2 "Murder" in hand
    And Bob controls "Grizzly Bears"
    When Alice casts "Murder" targeting "Savannah Lions"
    And the stack resolves
    Then Alice has 1 cards in hand
    When Alice casts "Murder" targeting "Grizzly Bears"
    Then Alice can activate "Dour Port-Mage" targeting "Air Elemental"
    And Alice cannot activate "Dour Port-Mage" targeting "Dour Port-Mage"
    And Alice cannot activate "Dour Port-Mage" targeting "Swamp"
    And Alice cannot activate "Dour Port-Mage" targeting "Grizzly Bears"
    When Alice activates "Dour Port-Mage" targeting "Air Elemental"
    And the stack resolves
    Then Alice has 2 cards in hand
    And Alice controls 8 tapped lands
    And "Dour Port-Mage" is tapped
    And Bob has 0 cards in hand

  @answered @model-labelled @proves:dour-port-mage
  Scenario: After Alice casts Utter End targeting Scathe Zombies, Alice has 1 cards in hand
    Given Alice controls "Dour Port-Mage", "Darksteel Citadel", "Scryb Sprites", 5 "Plains", 2 "Swamp"
    And Alice has 2 "Utter End" in hand
    And Bob controls "Scathe Zombies"
    When Alice casts "Utter End" targeting "Scryb Sprites"
    And the stack resolves
    Then Alice has 2 cards in hand
    When Alice casts "Utter End" targeting "Scathe Zombies"
    And the stack resolves
    Then Alice has 1 cards in hand

  @answered @model-labelled @proves:dour-port-mage
  Scenario: After Alice casts Boomerang targeting Air Elemental, Alice has 0 cards in hand
    Given Alice controls "Dour Port-Mage", 2 "Island"
    And Alice has "Boomerang" in hand
    And Bob controls "Air Elemental"
    When Alice casts "Boomerang" targeting "Air Elemental"
    And the stack resolves
    Then Alice has 0 cards in hand

  @answered @model-labelled @proves:dour-port-mage
  Scenario: After Bob casts Utter End targeting Dour Port-Mage, Alice has 0 cards in hand
    Given Alice controls "Dour Port-Mage"
    And Bob controls 3 "Plains", "Swamp"
    And Bob has "Utter End" in hand
    When Bob casts "Utter End" targeting "Dour Port-Mage"
    And the stack resolves
    Then Alice has 0 cards in hand

  @answered @model-labelled @proves:dour-port-mage
  Scenario: After Bob casts Boomerang targeting Dour Port-Mage, Alice has 1 cards in hand
    Given Alice controls "Dour Port-Mage"
    And Bob controls 2 "Island"
    And Bob has "Boomerang" in hand
    When Bob casts "Boomerang" targeting "Dour Port-Mage"
    And the stack resolves
    Then Alice has 1 cards in hand

  @answered @model-labelled @proves:dour-port-mage
  Scenario: After Alice casts Evacuation, Alice has 4 cards in hand
    Given Alice controls "Dour Port-Mage", "Grizzly Bears", "Craw Wurm", 3 "Swamp", 2 "Island"
    And Alice has "Evacuation" in hand
    When Alice casts "Evacuation"
    And the stack resolves
    Then Alice has 4 cards in hand

  @answered @model-labelled @proves:dour-port-mage
  Scenario: After Bob casts Utter End targeting Claws of Gix, Alice can cast Mind Rot
    Given Alice controls "Dour Port-Mage", 2 "Island", "Claws of Gix", "Swamp"
    And Alice has "Mind Rot" in hand
    And Bob controls 3 "Swamp", "Plains"
    And Bob has "Utter End" in hand
    When Bob casts "Utter End" targeting "Claws of Gix"
    And the top of the stack resolves
    Then Alice can cast "Mind Rot"

  @answered @model-labelled @proves:dour-port-mage
  Scenario: After Bob casts Boomerang targeting Swamp, Alice has 1 cards in hand
    Given Alice controls "Dour Port-Mage", "Swamp"
    And Bob controls 2 "Island"
    And Bob has "Boomerang" in hand
    When Bob casts "Boomerang" targeting "Swamp"
    And the stack resolves
    Then Alice has 1 cards in hand
