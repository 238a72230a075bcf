Feature: Artisan of Kozilek

  @answered @model-labelled @proves:artisan-of-kozilek
  Scenario: After Alice casts Artisan of Kozilek, Alice controls 1 Savannah Lions
    Given Alice controls 9 "Forest"
    And Alice has "Artisan of Kozilek" in hand
    And Alice has "Scathe Zombies", "Savannah Lions" in graveyard
    And Bob has "Savannah Lions" in graveyard
    When Alice casts "Artisan of Kozilek"
    Then Alice is asked "target"
    And Alice cannot answer "target" with Bob's "Savannah Lions" in graveyard
    When Alice answers "target" with Alice's "Savannah Lions" in graveyard
    And the stack resolves
    Then Alice is asked "may"
    When Alice answers "may" with yes
    Then "Artisan of Kozilek" has annihilator 2
    And Alice controls 1 "Savannah Lions"

  @answered @model-labelled @proves:artisan-of-kozilek
  Scenario: After Alice casts Artisan of Kozilek, Alice cannot answer target with Darksteel Citadel in graveyard
    Given Alice controls 9 "Forest"
    And Alice has "Artisan of Kozilek" in hand
    And Alice has "Scathe Zombies", "Darksteel Citadel", "Ancient Brontodon" in graveyard
    When Alice casts "Artisan of Kozilek"
    Then Alice cannot answer "target" with "Darksteel Citadel" in graveyard

  @answered @model-labelled @proves:artisan-of-kozilek
  Scenario: After Alice casts Artisan of Kozilek, Alice has priority
    Given Alice controls 9 "Forest"
    And Alice has "Artisan of Kozilek" in hand
    And Alice has "Hill Giant" in graveyard
    When Alice casts "Artisan of Kozilek"
    And the stack resolves
    And Alice answers "may" with no
    Then Alice has priority
