Feature: Calamitous Tide

  @answered @model-labelled @proves:calamitous-tide
  Scenario: After Alice casts Calamitous Tide targeting Scathe Zombies, Hill Giant, Alice has 2 cards in hand
    Given Alice controls 6 "Island", "Savannah Lions"
    And Alice has "Calamitous Tide", "Grizzly Bears" in hand
    And Bob controls "Scathe Zombies", "Hill Giant"
    Then Alice can cast "Calamitous Tide" targeting "Savannah Lions"
    And Alice cannot cast "Calamitous Tide" targeting "Island"
    And Alice cannot cast "Calamitous Tide" targeting "Savannah Lions", "Scathe Zombies", "Hill Giant"
    And Alice can cast "Calamitous Tide" targeting "Scathe Zombies", "Hill Giant"
    When Alice casts "Calamitous Tide" targeting "Scathe Zombies", "Hill Giant"
    And the stack resolves
    Then Alice is asked "discard"
    And Alice can answer "discard" with "Grizzly Bears" in hand
    When Alice answers "discard" with "Grizzly Bears"
    Then Bob has 2 cards in hand
    And Alice has 2 cards in hand

  @answered @model-labelled @proves:calamitous-tide
  Scenario: After Alice casts Calamitous Tide targeting Merfolk of the Pearl Trident, Bob has 1 Merfolk of the Pearl Trident in hand
    Given Alice controls 6 "Island"
    And Alice has "Calamitous Tide" in hand
    And Bob controls "Merfolk of the Pearl Trident"
    When Alice casts "Calamitous Tide" targeting "Merfolk of the Pearl Trident"
    And the stack resolves
    Then Bob has 1 "Merfolk of the Pearl Trident" in hand
