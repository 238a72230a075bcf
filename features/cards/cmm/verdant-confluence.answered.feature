Feature: Verdant Confluence

  @answered @model-labelled @proves:verdant-confluence
  Scenario: After Alice casts Verdant Confluence, Alice controls 7 tapped lands
    Given Alice controls 6 "Forest"
    And Alice has "Verdant Confluence" in hand
    And Alice has "Merfolk of the Pearl Trident", "Grizzly Bears" in graveyard
    And Alice has "Swamp" on top of her library
    And Bob controls "Ancient Brontodon"
    And Bob has "Craw Wurm" in graveyard
    And Bob has "Mountain" on top of his library
    When Alice casts "Verdant Confluence"
    Then Alice is asked "mode"
    And Alice can answer "mode" with 1, 3, 2
    When Alice answers "mode" with 1, 3, 2
    Then Alice is asked "target"
    And Alice can answer "target" with "Merfolk of the Pearl Trident" in graveyard
    And Alice cannot answer "target" with "Craw Wurm" in graveyard
    When Alice answers "target" with "Merfolk of the Pearl Trident" in graveyard
    And the stack resolves
    Then Alice is asked "search"
    And Alice cannot answer "search" with "Mountain" in library
    When Alice answers "search" with "Swamp"
    Then "Ancient Brontodon" is 11/11
    And Alice has 1 "Merfolk of the Pearl Trident" in hand
    And Alice controls 1 "Swamp"
    And Alice's library was shuffled
    And Bob's library was not shuffled
    And Alice controls 7 tapped lands

  @answered @model-labelled @proves:verdant-confluence
  Scenario: After Alice casts Verdant Confluence, Alice is asked search
    Given Alice controls 6 "Forest", "Craw Wurm"
    And Alice has "Verdant Confluence" in hand
    And Alice has "Darksteel Citadel", "Forest" on top of her library
    When Alice casts "Verdant Confluence"
    And Alice answers "mode" with 3, 3, 1
    And the stack resolves
    Then Alice cannot answer "search" with "Darksteel Citadel" in library
    When Alice answers "search" with nothing
    Then Alice is asked "search"

  @answered @model-labelled @proves:verdant-confluence
  Scenario: After Alice casts Verdant Confluence, Alice cannot answer target with Reach Through Mists in graveyard
    Given Alice controls 6 "Forest", "Scathe Zombies"
    And Alice has "Verdant Confluence" in hand
    And Alice has "Grizzly Bears", "Scathe Zombies", "Reach Through Mists" in graveyard
    When Alice casts "Verdant Confluence"
    And Alice answers "mode" with 1, 1, 2
    Then Alice cannot answer "target" with "Reach Through Mists" in graveyard
