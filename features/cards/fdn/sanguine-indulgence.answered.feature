Feature: Sanguine Indulgence

  @answered @model-labelled @proves:sanguine-indulgence
  Scenario: After Alice casts Sanguine Indulgence targeting Savannah Lions in graveyard, Scathe Zombies in graveyard, Alice has 1 Savannah Lions in hand
    Given Alice controls 2 "Swamp", "Plains"
    And Alice has "Sanguine Indulgence", "Sacred Nectar" in hand
    And Alice has "Savannah Lions", "Scathe Zombies" in graveyard
    And Bob has "Merfolk of the Pearl Trident" in graveyard
    Then Alice cannot cast "Sanguine Indulgence" because of cost
    When Alice casts "Sacred Nectar"
    And the stack resolves
    Then Alice can cast "Sanguine Indulgence" targeting "Savannah Lions" in graveyard, "Scathe Zombies" in graveyard
    And Alice can cast "Sanguine Indulgence" targeting "Savannah Lions" in graveyard
    And Alice cannot cast "Sanguine Indulgence" targeting "Sacred Nectar" in graveyard
    And Alice cannot cast "Sanguine Indulgence" targeting "Merfolk of the Pearl Trident" in graveyard
    When Alice casts "Sanguine Indulgence" targeting "Savannah Lions" in graveyard, "Scathe Zombies" in graveyard
    And the stack resolves
    Then Alice has 1 "Savannah Lions" in hand

  @answered @model-labelled @proves:sanguine-indulgence
  Scenario: After Alice casts Lightning Helix targeting Alice, Alice can cast Sanguine Indulgence
    Given Alice controls "Swamp", "Plains", "Mountain"
    And Alice has "Sanguine Indulgence", "Lightning Helix" in hand
    When Alice casts "Lightning Helix" targeting Alice
    And the stack resolves
    Then Alice can cast "Sanguine Indulgence"

  @answered @model-labelled @proves:sanguine-indulgence
  Scenario: Alice cannot cast Sanguine Indulgence targeting Ancient Brontodon in graveyard, Giant Spider in graveyard, Craw Wurm in graveyard
    Given Alice controls 4 "Swamp"
    And Alice has "Sanguine Indulgence" in hand
    And Alice has "Ancient Brontodon", "Giant Spider", "Craw Wurm" in graveyard
    Then Alice cannot cast "Sanguine Indulgence" targeting "Ancient Brontodon" in graveyard, "Giant Spider" in graveyard, "Craw Wurm" in graveyard

  @answered @model-labelled @proves:sanguine-indulgence
  Scenario: After Alice casts Sacred Nectar, Alice cannot cast Sanguine Indulgence because of cost
    Given Alice controls 3 "Swamp", "Plains"
    And Alice has "Sanguine Indulgence", "Sacred Nectar" in hand
    And Bob controls "Sphere of Resistance"
    When Alice casts "Sacred Nectar"
    And the stack resolves
    Then Alice cannot cast "Sanguine Indulgence" because of cost

  @answered @model-labelled @proves:sanguine-indulgence
  Scenario: After Bob casts Angel's Mercy, Alice cannot cast Sanguine Indulgence because of cost
    Given Alice controls "Swamp"
    And Alice has "Sanguine Indulgence" in hand
    And Bob controls 4 "Plains"
    And Bob has "Angel's Mercy" in hand
    When Bob casts "Angel's Mercy"
    And the stack resolves
    Then Alice cannot cast "Sanguine Indulgence" because of cost
