Feature: Macabre Waltz

  @answered @model-labelled @proves:macabre-waltz
  Scenario: After Alice casts Macabre Waltz targeting Hill Giant in graveyard, Merfolk of the Pearl Trident in graveyard, Bob has 1 Savannah Lions in hand
    Given Alice controls 2 "Swamp"
    And Alice has "Macabre Waltz" in hand
    And Alice has "Hill Giant", "Scathe Zombies", "Merfolk of the Pearl Trident" in graveyard
    And Bob has "Savannah Lions" in hand
    And Bob has "Grizzly Bears" in graveyard
    Then Alice can cast "Macabre Waltz" targeting "Hill Giant" in graveyard
    And Alice cannot cast "Macabre Waltz" targeting "Grizzly Bears" in graveyard
    And Alice cannot cast "Macabre Waltz" targeting "Hill Giant" in graveyard, "Scathe Zombies" in graveyard, "Merfolk of the Pearl Trident" in graveyard
    When Alice casts "Macabre Waltz" targeting "Hill Giant" in graveyard, "Merfolk of the Pearl Trident" in graveyard
    And the stack resolves
    Then Alice is asked "discard"
    When Alice answers "discard" with "Hill Giant"
    Then Alice has 1 "Hill Giant" in graveyard
    And Bob has 1 "Savannah Lions" in hand

  @answered @model-labelled @proves:macabre-waltz
  Scenario: Alice cannot cast Macabre Waltz targeting Alice's Swamp in graveyard
    Given Alice controls 2 "Swamp"
    And Alice has "Macabre Waltz" in hand
    And Alice has "Swamp" in graveyard
    Then Alice cannot cast "Macabre Waltz" targeting Alice's "Swamp" in graveyard
