Feature: Cemetery Recruitment

  @answered @model-labelled @proves:cemetery-recruitment
  Scenario: After Alice casts Cemetery Recruitment targeting Alice's Scathe Zombies in graveyard, Bob has 0 cards in hand
    Given Alice controls 2 "Swamp"
    And Alice has "Cemetery Recruitment" in hand
    And Alice has "Scathe Zombies" in graveyard
    And Bob has "Scathe Zombies" in graveyard
    Then Alice can cast "Cemetery Recruitment" targeting Alice's "Scathe Zombies" in graveyard
    And Alice cannot cast "Cemetery Recruitment" targeting Bob's "Scathe Zombies" in graveyard
    When Alice casts "Cemetery Recruitment" targeting Alice's "Scathe Zombies" in graveyard
    And the stack resolves
    Then Alice has 2 cards in hand
    And Bob has 0 cards in hand

  @answered @model-labelled @proves:cemetery-recruitment
  Scenario: After Alice casts Cemetery Recruitment targeting Ancient Brontodon in graveyard, Alice has 1 cards in hand
    Given Alice controls 2 "Swamp"
    And Alice has "Cemetery Recruitment" in hand
    And Alice has "Seal of Removal", "Ancient Brontodon" in graveyard
    Then Alice cannot cast "Cemetery Recruitment" targeting "Seal of Removal" in graveyard
    When Alice casts "Cemetery Recruitment" targeting "Ancient Brontodon" in graveyard
    And the stack resolves
    Then Alice has 1 cards in hand
