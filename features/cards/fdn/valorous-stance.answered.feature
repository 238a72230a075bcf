Feature: Valorous Stance

  @answered @model-labelled @proves:valorous-stance
  Scenario: After Alice casts Valorous Stance choosing mode 2 targeting Ancient Brontodon, Bob has 1 Ancient Brontodon in graveyard
    Given Alice controls 2 "Plains", "Nyxborn Courser"
    And Alice has "Valorous Stance" in hand
    And Bob controls "Hill Giant", "Ancient Brontodon"
    Then Alice can cast "Valorous Stance" choosing mode 2 targeting "Ancient Brontodon"
    And Alice cannot cast "Valorous Stance" choosing mode 2 targeting "Hill Giant"
    And Alice can cast "Valorous Stance" choosing mode 2 targeting "Nyxborn Courser"
    When Alice casts "Valorous Stance" choosing mode 2 targeting "Ancient Brontodon"
    And the stack resolves
    Then Bob has 1 "Ancient Brontodon" in graveyard

  @answered @model-labelled @proves:valorous-stance
  Scenario: After Alice casts Valorous Stance choosing mode 1 targeting Ancient Brontodon, Ancient Brontodon does not have indestructible by Alice's precombat main phase
    Given Alice controls 2 "Plains"
    And Alice has "Valorous Stance" in hand
    And Bob controls "Ancient Brontodon"
    Then Alice cannot cast "Valorous Stance" choosing mode 1 targeting "Plains"
    When Alice casts "Valorous Stance" choosing mode 1 targeting "Ancient Brontodon"
    And the stack resolves
    Then "Ancient Brontodon" has indestructible
    When the game advances to Alice's precombat main phase
    Then "Ancient Brontodon" does not have indestructible
