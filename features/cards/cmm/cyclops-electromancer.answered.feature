Feature: Cyclops Electromancer

  @answered @model-labelled @proves:cyclops-electromancer
  Scenario: After Alice casts Cyclops Electromancer, Bob controls 1 Grizzly Bears
    Given Alice controls 5 "Mountain"
    And Alice has "Cyclops Electromancer" in hand
    And Alice has "Angel's Mercy" in graveyard
    And Bob controls "Grizzly Bears"
    And Bob has "Tarfire", "Divination" in graveyard
    When Alice casts "Cyclops Electromancer"
    And the stack resolves
    Then "Grizzly Bears" has 1 damage
    And Bob controls 1 "Grizzly Bears"

  @answered @model-labelled @proves:cyclops-electromancer
  Scenario: After Alice casts Cyclops Electromancer, Air Elemental has 2 damage
    Given Alice controls 5 "Mountain"
    And Alice has "Cyclops Electromancer" in hand
    And Alice has "Angel's Mercy", "Divination", "Bonesplitter" in graveyard
    And Bob controls "Air Elemental"
    When Alice casts "Cyclops Electromancer"
    And the stack resolves
    Then "Air Elemental" has 2 damage

  @answered @model-labelled @proves:cyclops-electromancer
  Scenario: After Alice casts Cyclops Electromancer, Alice cannot answer target with Cyclops Electromancer
    Given the players are Alice, Bob and Carol
    And Alice controls 5 "Mountain"
    And Alice has "Cyclops Electromancer" in hand
    And Bob controls "Pearled Unicorn"
    And Carol controls "Savannah Lions", "Swamp"
    When Alice casts "Cyclops Electromancer"
    And the stack resolves
    Then Alice is asked "target"
    And Alice cannot answer "target" with "Swamp"
    And Alice cannot answer "target" with "Cyclops Electromancer"
