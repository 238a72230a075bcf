Feature: Mudflat Village

  @answered @model-labelled @proves:mudflat-village
  Scenario: After Alice activates ability 3 of Mudflat Village targeting Alice's Firdoch Core in graveyard, Alice has 1 Firdoch Core in hand
    Given Alice controls "Mudflat Village", 2 "Swamp"
    And Alice has "Firdoch Core" in graveyard
    And Bob has "Firdoch Core" in graveyard
    Then Alice can activate ability 3 of "Mudflat Village"
    And Alice cannot activate ability 3 of "Mudflat Village" targeting Bob's "Firdoch Core" in graveyard
    And Alice can tap "Mudflat Village" for {C}
    And Alice can tap "Mudflat Village" for {B}
    And Alice can activate ability 3 of "Mudflat Village" targeting Alice's "Firdoch Core" in graveyard
    When Alice activates ability 3 of "Mudflat Village" targeting Alice's "Firdoch Core" in graveyard
    Then Alice has 1 "Mudflat Village" in graveyard
    When the stack resolves
    Then Alice controls 2 tapped lands
    And Alice has 1 "Firdoch Core" in hand

  @answered @model-labelled @proves:mudflat-village
  Scenario: After Alice taps Mudflat Village for {C} and Alice taps Mudflat Village for {B}, Alice has {B} in her mana pool
    Given Alice controls "Mudflat Village", 2 "Swamp"
    And Alice has "Bartizan Bats" in graveyard
    Then Alice can activate ability 3 of "Mudflat Village"
    When Alice taps "Mudflat Village" for {C}
    Then Bob has no mana in his mana pool
    And Alice cannot tap "Mudflat Village" for {B}
    And Alice has {C} in her mana pool
    When the game advances to Alice's precombat main phase
    And Alice taps "Mudflat Village" for {B}
    Then Bob has no mana in his mana pool
    And Alice has {B} in her mana pool

  @answered @model-labelled @proves:mudflat-village
  Scenario: Alice can activate ability 3 of Mudflat Village
    Given Alice controls "Mudflat Village", 2 "Swamp"
    And Alice has "Frog-Squirrels" in graveyard
    Then Alice can activate ability 3 of "Mudflat Village"

  @answered @model-labelled @proves:mudflat-village
  Scenario: Alice can activate ability 3 of Mudflat Village (2)
    Given Alice controls "Mudflat Village", 2 "Swamp"
    And Alice has "Gutter Skulk" in graveyard
    Then Alice can activate ability 3 of "Mudflat Village"

  @answered @model-labelled @proves:mudflat-village
  Scenario: Alice can activate ability 3 of Mudflat Village (3)
    Given Alice controls "Mudflat Village", 2 "Swamp"
    And Alice has "Canal Monitor" in graveyard
    Then Alice can activate ability 3 of "Mudflat Village"

  @answered @model-labelled @proves:mudflat-village
  Scenario: Alice cannot activate ability 3 of Mudflat Village
    Given Alice controls "Mudflat Village", 2 "Swamp"
    And Alice has "Ornithopter" in graveyard
    Then Alice cannot activate ability 3 of "Mudflat Village"

  @answered @model-labelled @proves:mudflat-village
  Scenario: After Alice taps Mudflat Village for {B} and Alice casts Evacuation, Alice has {B} in her mana pool
    Given Alice controls "Mudflat Village", "Forest", "Mountain", 3 "Island"
    And Alice has "Evacuation" in hand
    When Alice taps "Mudflat Village" for {B}
    And Alice casts "Evacuation"
    Then Alice has {B} in her mana pool
    And Alice has priority
