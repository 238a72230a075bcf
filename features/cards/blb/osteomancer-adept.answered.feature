Feature: Osteomancer Adept

  @answered @model-labelled @proves:osteomancer-adept
  Scenario: After Alice activates Osteomancer Adept and Alice casts Hill Giant in graveyard using Osteomancer Adept choosing mode 2, Alice cannot cast Ice Cream Kitty in graveyard using Osteomancer Adept by Alice's precombat main phase
    Given Alice controls "Osteomancer Adept", "Ice Cream Kitty", "Plains", 2 "Mountain", "Forest"
    And Alice has "Swamp", 2 "Ancient Brontodon", "Hill Giant" in graveyard
    And Bob has "Savannah Lions" in graveyard
    Then "Osteomancer Adept" has deathtouch
    And Alice can activate "Osteomancer Adept"
    When Alice activates "Osteomancer Adept"
    And the stack resolves
    Then Alice can cast "Hill Giant" in graveyard using "Osteomancer Adept"
    And "Osteomancer Adept" is tapped
    And Alice cannot cast Bob's "Savannah Lions" in graveyard using "Osteomancer Adept"
    And Alice can cast "Hill Giant" in graveyard using "Osteomancer Adept" choosing mode 2
    When Alice casts "Hill Giant" in graveyard using "Osteomancer Adept" choosing mode 2
    And the game advances to Alice's precombat main phase
    Then "Hill Giant" has 1 finality counters
    And Alice cannot cast "Ice Cream Kitty" in graveyard using "Osteomancer Adept"

  @answered @model-labelled @proves:osteomancer-adept
  Scenario: After Alice activates Osteomancer Adept, Alice cannot cast Sacred Nectar in graveyard using Osteomancer Adept
    Given Alice controls "Osteomancer Adept", "Food Token of Bake into a Pie", "Plains", "Mountain"
    And Alice has "Sacred Nectar" in graveyard
    When Alice activates "Osteomancer Adept"
    And the stack resolves
    Then Alice cannot cast "Sacred Nectar" in graveyard using "Osteomancer Adept"

  @answered @model-labelled @proves:osteomancer-adept
  Scenario: After Alice activates Osteomancer Adept, Bob cannot cast Alice's Savannah Lions in graveyard using Osteomancer Adept
    Given it is Bob's precombat main phase
    And Alice controls "Osteomancer Adept"
    And Alice has "Savannah Lions" in graveyard
    And Bob controls "Plains"
    And Bob has "Craw Wurm", "Ancient Brontodon", "Air Elemental" in graveyard
    When Alice activates "Osteomancer Adept"
    And the stack resolves
    Then Bob cannot cast Alice's "Savannah Lions" in graveyard using "Osteomancer Adept"

  @answered @model-labelled @proves:osteomancer-adept
  Scenario: After Alice activates Osteomancer Adept and Alice casts Ashcoat Bear in graveyard using Osteomancer Adept choosing mode 2, Osteomancer Adept triggered 0 times
    Given Alice controls "Osteomancer Adept", "Food Token of Bake into a Pie", "Plains", "Forest"
    And Alice has "Ashcoat Bear" in graveyard
    When Alice activates "Osteomancer Adept"
    And the stack resolves
    And Alice casts "Ashcoat Bear" in graveyard using "Osteomancer Adept" choosing mode 2
    And the stack resolves
    Then "Osteomancer Adept" triggered 0 times
