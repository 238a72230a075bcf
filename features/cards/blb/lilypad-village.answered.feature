Feature: Lilypad Village

  @answered @model-labelled @proves:lilypad-village
  Scenario: After Alice plays Lilypad Village and Alice taps Lilypad Village for {U}, Alice has {U} in her mana pool
    Given Alice controls "Island"
    And Alice has "Lilypad Village" in hand
    When Alice plays "Lilypad Village"
    Then Alice cannot activate ability 3 of "Lilypad Village"
    And Alice can tap "Lilypad Village" for {C}
    And Alice can tap "Lilypad Village" for {U}
    When Alice taps "Lilypad Village" for {C}
    Then Bob has no mana in his mana pool
    And Alice cannot tap "Lilypad Village" for {U}
    And Alice has {C} in her mana pool
    When the game advances to Alice's precombat main phase
    And Alice taps "Lilypad Village" for {U}
    Then Bob has no mana in his mana pool
    And Alice has {U} in her mana pool

  @answered @model-labelled @proves:lilypad-village
  Scenario: After Alice taps Lilypad Village for {U} and Alice casts Firdoch Core, Alice has {U} in her mana pool
    Given Alice controls "Lilypad Village", 2 "Island"
    And Alice has 2 "Firdoch Core" in hand
    Then Alice can tap "Lilypad Village" for {C}
    And Alice can tap "Lilypad Village" for {U}
    When Alice casts "Firdoch Core"
    And the stack resolves
    Then Alice cannot activate ability 3 of "Lilypad Village"
    When the game advances to Alice's precombat main phase
    And Alice taps "Lilypad Village" for {U}
    And Alice casts "Firdoch Core"
    Then Alice has {U} in her mana pool
    And Alice has priority

  @answered @model-labelled @proves:lilypad-village
  Scenario: After Bob casts Firdoch Core, Alice cannot activate ability 3 of Lilypad Village
    Given it is Bob's precombat main phase
    And Alice controls "Lilypad Village", "Island"
    And Bob controls 3 "Forest"
    And Bob has "Firdoch Core" in hand
    When Bob casts "Firdoch Core"
    And the stack resolves
    Then Alice cannot activate ability 3 of "Lilypad Village"

  @answered @model-labelled @proves:lilypad-village
  Scenario: After Alice plays Lilypad Village and Alice casts Gutter Skulk, Alice cannot activate ability 3 of Lilypad Village because of cost
    Given Alice controls 2 "Swamp"
    And Alice has "Lilypad Village", "Gutter Skulk" in hand
    When Alice plays "Lilypad Village"
    And Alice casts "Gutter Skulk"
    And the stack resolves
    Then Alice cannot activate ability 3 of "Lilypad Village" because of cost

  @answered @model-labelled @proves:lilypad-village
  Scenario: After Alice plays Lilypad Village and Alice casts Aven Envoy, Alice can activate ability 3 of Lilypad Village
    Given Alice controls 2 "Island"
    And Alice has "Lilypad Village", "Aven Envoy" in hand
    When Alice plays "Lilypad Village"
    And Alice casts "Aven Envoy"
    And the top of the stack resolves
    Then Alice can activate ability 3 of "Lilypad Village"

  @answered @model-labelled @proves:lilypad-village
  Scenario: After Alice plays Lilypad Village and Alice activates ability 3 of Lilypad Village, Alice has 1 Grizzly Bears in graveyard
    Given Alice controls 3 "Island"
    And Alice has "Lilypad Village", "Firdoch Core" in hand
    And Alice has "Grizzly Bears", "Firdoch Core" on top of her library
    When Alice plays "Lilypad Village"
    And Alice casts "Firdoch Core"
    And the stack resolves
    And Alice activates ability 3 of "Lilypad Village"
    And the stack resolves
    Then Alice is asked "surveil"
    And Alice can answer "surveil" with Alice's "Firdoch Core" in library
    And Alice cannot answer "surveil" with Alice's "Filler" in library
    When Alice answers "surveil" with "Grizzly Bears", Alice's "Firdoch Core"
    Then Alice has 1 "Grizzly Bears" in graveyard

  @answered @model-labelled @proves:lilypad-village
  Scenario: After Alice plays Lilypad Village and Alice casts Gutter Skulk, Alice can activate ability 3 of Lilypad Village
    Given Alice controls 2 "Island", "Swamp"
    And Alice has "Lilypad Village", "Gutter Skulk" in hand
    When Alice plays "Lilypad Village"
    And Alice casts "Gutter Skulk"
    And the stack resolves
    Then Alice can activate ability 3 of "Lilypad Village"

  @answered @model-labelled @proves:lilypad-village
  Scenario: After Alice plays Lilypad Village and Alice casts Thieving Otter, Alice can activate ability 3 of Lilypad Village
    Given Alice controls 4 "Island"
    And Alice has "Lilypad Village", "Thieving Otter" in hand
    When Alice plays "Lilypad Village"
    And Alice casts "Thieving Otter"
    And the stack resolves
    Then Alice can activate ability 3 of "Lilypad Village"

  @answered @model-labelled @proves:lilypad-village
  Scenario: After Alice plays Lilypad Village and Alice activates ability 3 of Lilypad Village, Alice has priority
    Given Alice controls 3 "Island", "Plains"
    And Alice has "Lilypad Village", "Sledding Otter-Penguin" in hand
    And Alice has "Hill Giant", "Merfolk of the Pearl Trident" on top of her library
    When Alice plays "Lilypad Village"
    And Alice casts "Sledding Otter-Penguin"
    And the stack resolves
    And Alice activates ability 3 of "Lilypad Village"
    And the stack resolves
    And Alice answers "surveil" with "Hill Giant", "Merfolk of the Pearl Trident"
    Then Alice has priority

  @answered @model-labelled @proves:lilypad-village
  Scenario: After Alice plays Lilypad Village and Alice casts Witch's Familiar, Alice can activate ability 3 of Lilypad Village
    Given Alice controls 3 "Island", "Swamp"
    And Alice has "Lilypad Village", "Witch's Familiar" in hand
    When Alice plays "Lilypad Village"
    And Alice casts "Witch's Familiar"
    And the stack resolves
    Then Alice can activate ability 3 of "Lilypad Village"
