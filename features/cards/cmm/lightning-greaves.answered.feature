Feature: Lightning Greaves

  @answered @model-labelled @proves:lightning-greaves
  Scenario: Grizzly Bears has shroud
    Given Alice controls "Lightning Greaves"
    And Bob controls "Grizzly Bears"
    And "Lightning Greaves" is attached to "Grizzly Bears"
    Then "Grizzly Bears" has haste
    And "Grizzly Bears" has shroud

  @answered @model-labelled @proves:lightning-greaves
  Scenario: After Alice casts Lightning Greaves, Alice can use equip of Lightning Greaves
    Given Alice controls "Savannah Lions", 2 "Forest"
    And Alice has "Lightning Greaves" in hand
    When Alice casts "Lightning Greaves"
    And the stack resolves
    Then Alice can use equip of "Lightning Greaves"
