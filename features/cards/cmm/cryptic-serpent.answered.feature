Feature: Cryptic Serpent

  @answered @model-labelled @proves:cryptic-serpent
  Scenario: After Alice casts Cryptic Serpent, Alice controls 5 tapped lands
    Given Alice controls 5 "Island"
    And Alice has "Cryptic Serpent" in hand
    And Alice has 2 "Divination", "Scathe Zombies" in graveyard
    And Bob has "Reach Through Mists" in graveyard
    Then Alice can cast "Cryptic Serpent"
    When Alice casts "Cryptic Serpent"
    And the stack resolves
    Then Alice controls 5 tapped lands

  @answered @model-labelled @proves:cryptic-serpent
  Scenario: After Alice casts Cryptic Serpent, Alice controls 6 tapped lands
    Given Alice controls 6 "Island"
    And Alice has "Cryptic Serpent" in hand
    And Alice has "Reach Through Mists" in graveyard
    And Bob has "Divination" in graveyard
    Then Alice can cast "Cryptic Serpent"
    When Alice casts "Cryptic Serpent"
    And the stack resolves
    Then Alice controls 6 tapped lands
