Feature: Season of the Bold

  @answered @model-labelled @proves:season-of-the-bold
  Scenario: After Alice casts Season of the Bold, Alice cannot cast Savannah Lions in exile by Alice's precombat main phase
    Given Alice controls 5 "Mountain"
    And Alice has "Season of the Bold" in hand
    And Alice has "Savannah Lions" on top of her library
    And Bob controls "Plains"
    When Alice casts "Season of the Bold"
    Then Alice can answer "mode" with 2, 1, 2
    And Alice can answer "mode" with 3
    When Alice answers "mode" with 2, 1, 2
    And the game advances to Bob's precombat main phase
    Then Alice has 1 "Savannah Lions" in exile
    And Alice controls 1 "Treasure Token"
    And Alice has 4 cards in exile
    And Alice's "Treasure Token" is tapped
    And Bob controls no "Treasure Token"
    And Bob has 0 cards in exile
    And Bob cannot cast "Savannah Lions" in exile
    When the game advances to Alice's precombat main phase
    Then Alice can cast "Savannah Lions" in exile
    When the game advances to Alice's precombat main phase
    Then Alice cannot cast "Savannah Lions" in exile

  @answered @model-labelled @proves:season-of-the-bold
  Scenario: After Alice casts Season of the Bold and Alice casts Grizzly Bears, Alice cannot answer target with Obsianus Golem, Craw Wurm
    Given Alice controls 4 "Mountain", "Obsianus Golem", "Forest"
    And Alice has "Season of the Bold", "Grizzly Bears" in hand
    And Bob controls "Craw Wurm"
    When Alice casts "Season of the Bold"
    Then Alice can answer "mode" with 3
    When Alice answers "mode" with 3
    And the game advances to Alice's precombat main phase
    And Alice casts "Grizzly Bears"
    Then Alice is asked "target"
    And Alice can answer "target" with nothing
    And Alice cannot answer "target" with Alice's tapped "Mountain"
    And Alice cannot answer "target" with "Obsianus Golem", "Craw Wurm"

  @answered @model-labelled @proves:season-of-the-bold
  Scenario: After Alice casts Season of the Bold and Alice casts Air Elemental, Obsianus Golem has 2 damage
    Given Alice controls 7 "Mountain", "Obsianus Golem", "Forest", 2 "Island"
    And Alice has "Season of the Bold", "Air Elemental" in hand
    When Alice casts "Season of the Bold"
    Then Alice can answer "mode" with 1, 1, 3
    When Alice answers "mode" with 1, 1, 3
    And the stack resolves
    And Alice casts "Air Elemental"
    And Alice answers "target" with "Obsianus Golem"
    And the stack resolves
    Then "Obsianus Golem" has 2 damage

  @answered @model-labelled @proves:season-of-the-bold
  Scenario: After Alice casts Season of the Bold, Alice can answer mode with nothing
    Given Alice controls 5 "Mountain"
    And Alice has "Season of the Bold" in hand
    When Alice casts "Season of the Bold"
    Then Alice can answer "mode" with nothing

  @answered @model-labelled @proves:season-of-the-bold
  Scenario: After Alice casts Season of the Bold and Bob casts Craw Wurm, Season of the Bold triggered 0 times
    Given Alice controls 5 "Mountain"
    And Alice has "Season of the Bold" in hand
    And Bob controls 6 "Forest"
    And Bob has "Craw Wurm" in hand
    When Alice casts "Season of the Bold"
    And Alice answers "mode" with 2, 3
    And the game advances to Bob's precombat main phase
    And Bob casts "Craw Wurm"
    Then "Season of the Bold" triggered 0 times
    And Bob has priority

  @answered @model-labelled @proves:season-of-the-bold
  Scenario: After Alice casts Season of the Bold and Alice casts Shock, Season of the Bold triggered 0 times
    Given Alice controls 5 "Mountain"
    And Alice has "Season of the Bold" in hand
    And Alice has "Shock" on top of her library
    When Alice casts "Season of the Bold"
    And Alice answers "mode" with 3
    And the game advances to Alice's precombat main phase
    And the game advances to Bob's precombat main phase
    And Alice casts "Shock" targeting Alice
    Then "Season of the Bold" triggered 0 times
    And Alice has priority
