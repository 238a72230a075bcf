Feature: Boros Charm

  @answered @model-labelled @proves:boros-charm
  Scenario: After Alice casts Boros Charm choosing mode 1 targeting Alice, Alice has 16 life
    Given Alice controls "Plains", "Mountain", "Jace Beleren", "Ancient Brontodon"
    And Alice has "Boros Charm" in hand
    Then Alice can cast "Boros Charm" choosing mode 1 targeting Alice
    And Alice can cast "Boros Charm" choosing mode 3
    And Alice can cast "Boros Charm" choosing mode 1 targeting Bob
    And Alice can cast "Boros Charm" choosing mode 1 targeting "Jace Beleren"
    And Alice cannot cast "Boros Charm" choosing mode 1 targeting "Plains"
    When Alice casts "Boros Charm" choosing mode 1 targeting Alice
    And the stack resolves
    Then Alice has 16 life

  @answered @model-labelled @proves:boros-charm
  Scenario: After Alice casts Boros Charm choosing mode 2, Plains does not have indestructible by Bob's upkeep
    Given Alice controls "Plains", "Mountain"
    And Alice has "Boros Charm" in hand
    And Bob controls "Fire Elemental"
    When Alice casts "Boros Charm" choosing mode 2
    And the stack resolves
    Then "Plains" has indestructible
    And "Fire Elemental" does not have indestructible
    When the game advances to Bob's upkeep
    Then "Plains" does not have indestructible

  @answered @model-labelled @proves:boros-charm
  Scenario: After Alice casts Boros Charm choosing mode 3 targeting Scathe Zombies, Scathe Zombies does not have double strike by Alice's upkeep
    Given Alice controls "Plains", "Mountain"
    And Alice has "Boros Charm" in hand
    And Bob controls "Scathe Zombies"
    Then Alice cannot cast "Boros Charm" choosing mode 3 targeting "Plains"
    When Alice casts "Boros Charm" choosing mode 3 targeting "Scathe Zombies"
    And the stack resolves
    Then "Scathe Zombies" has double strike
    When the game advances to Alice's upkeep
    Then "Scathe Zombies" does not have double strike
