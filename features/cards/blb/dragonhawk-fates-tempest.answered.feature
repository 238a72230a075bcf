Feature: Dragonhawk, Fate's Tempest

  @answered @model-labelled @proves:dragonhawk-fates-tempest
  Scenario: After Alice casts Dragonhawk, Fate's Tempest, Bob has 16 life by Bob's precombat main phase
    Given Alice controls 5 "Mountain", "Air Elemental"
    And Alice has "Dragonhawk, Fate's Tempest" in hand
    And Alice has "Murder" in exile
    And Alice has "Darksteel Citadel" on top of her library
    And Bob controls "Ancient Brontodon"
    When Alice casts "Dragonhawk, Fate's Tempest"
    And the stack resolves
    Then Alice has 1 "Darksteel Citadel" in exile
    And "Dragonhawk, Fate's Tempest" has flying
    And Alice can play "Darksteel Citadel" in exile
    When the game advances to Alice's end step
    And the stack resolves
    Then Bob has 16 life
    And Alice has 20 life
    When the game advances to Alice's precombat main phase
    Then Alice has 1 "Darksteel Citadel" in exile
    And Alice cannot play "Darksteel Citadel" in exile
    When the game advances to Bob's precombat main phase
    Then Bob has 16 life

  @answered @model-labelled @proves:dragonhawk-fates-tempest
  Scenario: After Alice casts Dragonhawk, Fate's Tempest and Alice attacks Carol with Dragonhawk, Fate's Tempest, Ancient Brontodon, Savannah Lions, Carol loses
    Given the players are Alice, Bob and Carol
    And Alice controls 5 "Mountain", "Ancient Brontodon", "Savannah Lions"
    And Alice has "Dragonhawk, Fate's Tempest" in hand
    When Alice casts "Dragonhawk, Fate's Tempest"
    And the game advances to Alice's upkeep
    Then Bob has 16 life
    And Carol has 16 life
    When Alice attacks Carol with "Dragonhawk, Fate's Tempest", "Ancient Brontodon", "Savannah Lions"
    And combat ends
    Then Alice has 4 cards in exile
    And Carol loses

  @answered @model-labelled @proves:dragonhawk-fates-tempest
  Scenario: After Alice casts Dragonhawk, Fate's Tempest, Alice has 1 cards in exile
    Given Alice controls 5 "Mountain", "Hill Giant"
    And Alice has "Dragonhawk, Fate's Tempest" in hand
    When Alice casts "Dragonhawk, Fate's Tempest"
    And the stack resolves
    Then Alice has 1 cards in exile

  @answered @model-labelled @proves:dragonhawk-fates-tempest
  Scenario: After Alice casts Dragonhawk, Fate's Tempest, Alice has 1 cards in exile (2)
    Given Alice controls 5 "Mountain", "Wall of Stone"
    And Alice has "Dragonhawk, Fate's Tempest" in hand
    When Alice casts "Dragonhawk, Fate's Tempest"
    And the stack resolves
    Then Alice has 1 cards in exile

  @answered @model-labelled @proves:dragonhawk-fates-tempest
  Scenario: After Alice casts Dragonhawk, Fate's Tempest, Alice cannot cast Ashcoat Bear in exile by Bob's beginning of combat
    Given Alice controls 6 "Mountain", "Forest"
    And Alice has "Dragonhawk, Fate's Tempest" in hand
    And Alice has "Ashcoat Bear" on top of her library
    And Bob controls "Ancient Brontodon", "Plains", "Forest", "Obsianus Golem"
    When Alice casts "Dragonhawk, Fate's Tempest"
    And the stack resolves
    Then Bob cannot cast "Ashcoat Bear" in exile
    When the game advances to Bob's beginning of combat
    Then Alice cannot cast "Ashcoat Bear" in exile

  @answered @model-labelled @proves:dragonhawk-fates-tempest
  Scenario: After Alice casts Dragonhawk, Fate's Tempest and Alice casts Hill Giant in exile, Bob has 20 life by Alice's beginning of combat
    Given Alice controls 7 "Mountain", "Plains", "Forest"
    And Alice has "Dragonhawk, Fate's Tempest" in hand
    And Alice has "Hill Giant" on top of her library
    When Alice casts "Dragonhawk, Fate's Tempest"
    And combat ends
    And Alice casts "Hill Giant" in exile
    And the game advances to Alice's beginning of combat
    Then Bob has 20 life

  @answered @model-labelled @proves:dragonhawk-fates-tempest
  Scenario: After Alice attacks with Dragonhawk, Fate's Tempest, Air Elemental, Alice cannot cast Ashcoat Bear in exile by Alice's end step
    Given Alice controls "Dragonhawk, Fate's Tempest", "Air Elemental", "Plains", "Forest"
    And Alice has "Ashcoat Bear" on top of her library
    When Alice attacks with "Dragonhawk, Fate's Tempest", "Air Elemental"
    And the game advances to Alice's end step
    Then Alice cannot cast "Ashcoat Bear" in exile
