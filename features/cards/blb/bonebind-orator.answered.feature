Feature: Bonebind Orator

  @answered @model-labelled @proves:bonebind-orator
  Scenario: After Alice activates Bonebind Orator in graveyard targeting Merfolk of the Pearl Trident in graveyard, Alice controls 4 tapped lands
    Given Alice controls 4 "Swamp"
    And Alice has "Bonebind Orator", "Merfolk of the Pearl Trident", "Bonesplitter" in graveyard
    Then Alice can activate "Bonebind Orator" in graveyard
    And Alice cannot activate "Bonebind Orator" in graveyard targeting "Bonebind Orator" in graveyard
    And Alice cannot activate "Bonebind Orator" in graveyard targeting "Bonesplitter" in graveyard
    When Alice activates "Bonebind Orator" in graveyard targeting "Merfolk of the Pearl Trident" in graveyard
    Then Alice has 1 "Bonebind Orator" in exile
    When the stack resolves
    Then Alice has 1 "Merfolk of the Pearl Trident" in hand
    And Alice controls 4 tapped lands

  @answered @model-labelled @proves:bonebind-orator
  Scenario: Alice cannot activate Bonebind Orator in graveyard
    Given Alice controls 4 "Swamp"
    And Alice has "Bonebind Orator" in graveyard
    And Bob has "Savannah Lions" in graveyard
    Then Alice cannot activate "Bonebind Orator" in graveyard
