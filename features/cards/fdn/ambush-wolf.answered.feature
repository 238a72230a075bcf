Feature: Ambush Wolf

  @answered @model-labelled @proves:ambush-wolf
  Scenario: After Alice casts Ambush Wolf, Bob has 1 Grizzly Bears in exile by Bob's precombat main phase
    Given Alice controls 3 "Forest"
    And Alice has "Ambush Wolf" in hand
    And Bob has "Grizzly Bears", "Ancient Brontodon" in graveyard
    When Alice casts "Ambush Wolf"
    And the stack resolves
    Then Alice is asked "target"
    And Alice can answer "target" with nothing
    And Alice cannot answer "target" with "Grizzly Bears" in graveyard, "Ancient Brontodon" in graveyard
    When Alice answers "target" with "Grizzly Bears" in graveyard
    Then "Ambush Wolf" has flash
    When the game advances to Bob's precombat main phase
    Then Bob has 1 "Grizzly Bears" in exile
