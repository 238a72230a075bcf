Feature: Lupinflower Village

  @answered @model-labelled @proves:lupinflower-village
  Scenario: After Alice taps Lupinflower Village for {W} and Alice activates ability 3 of Lupinflower Village, Alice did not look at Bob's Craw Wurm
    Given Alice controls "Lupinflower Village", 2 "Plains"
    And Alice has "Ancient Brontodon", 4 "Scathe Zombies", 2 "Craw Wurm", 2 "Merfolk of the Pearl Trident" on top of her library
    And Bob has 2 "Hill Giant", "Craw Wurm" on top of his library
    Then Alice can activate ability 3 of "Lupinflower Village"
    And Alice can tap "Lupinflower Village" for {C}
    And Alice can tap "Lupinflower Village" for {W}
    When Alice taps "Lupinflower Village" for {W}
    Then Bob has no mana in his mana pool
    And Alice cannot tap "Lupinflower Village" for {C}
    And Alice has {W} in her mana pool
    When the game advances to Alice's precombat main phase
    And Alice taps "Lupinflower Village" for {C}
    Then Bob has no mana in his mana pool
    And Alice has {C} in her mana pool
    When the game advances to Alice's precombat main phase
    And Alice activates ability 3 of "Lupinflower Village"
    Then Alice has 1 "Lupinflower Village" in graveyard
    When the stack resolves
    Then Alice has "Merfolk of the Pearl Trident", "Filler" on top of her library
    And Alice looked at "Merfolk of the Pearl Trident"
    And Alice controls 2 tapped lands
    And Alice has no "Merfolk of the Pearl Trident" in exile
    And Bob has "Craw Wurm" on top of his library
    And Bob did not look at "Scathe Zombies"
    And Alice did not look at Bob's "Craw Wurm"

  @answered @model-labelled @proves:lupinflower-village
  Scenario: After Alice activates ability 3 of Lupinflower Village, Alice did not look at Grizzly Bears
    Given Alice controls "Lupinflower Village", 2 "Plains"
    And Alice has "Savannah Lions", "Dark Heart of the Wood", 4 "Bartizan Bats", "Firdoch Core", "Grizzly Bears" on top of her library
    When the game advances to Alice's precombat main phase
    And Alice activates ability 3 of "Lupinflower Village"
    And the stack resolves
    Then Alice is asked "may"
    When Alice answers "may" with yes
    Then Alice is asked "choose"
    And Alice cannot answer "choose" with "Dark Heart of the Wood" in library
    When Alice answers "choose" with "Firdoch Core"
    Then Alice has 1 "Firdoch Core" in hand
    And "Firdoch Core" was revealed
    And Alice did not look at "Grizzly Bears"

  @answered @model-labelled @proves:lupinflower-village
  Scenario: After Alice activates ability 3 of Lupinflower Village, Alice is asked may
    Given Alice controls "Lupinflower Village", 2 "Plains"
    And Alice has "Vizzerdrix" on top of her library
    When Alice activates ability 3 of "Lupinflower Village"
    And the stack resolves
    Then Alice is asked "may"

  @answered @model-labelled @proves:lupinflower-village
  Scenario: After Alice activates ability 3 of Lupinflower Village, Alice is asked may (2)
    Given Alice controls "Lupinflower Village", 2 "Plains"
    And Alice has "Aven Envoy" on top of her library
    When Alice activates ability 3 of "Lupinflower Village"
    And the stack resolves
    Then Alice is asked "may"

  @answered @model-labelled @proves:lupinflower-village
  Scenario: After Alice taps Lupinflower Village for {W} and Alice casts Vindicate, Alice has {W} in her mana pool
    Given Alice controls "Lupinflower Village", 2 "Swamp", "Plains"
    And Alice has "Vindicate" in hand
    When Alice taps "Lupinflower Village" for {W}
    And Alice casts "Vindicate" targeting "Lupinflower Village"
    Then Alice has {W} in her mana pool
    And Alice has priority

  @answered @model-labelled @proves:lupinflower-village
  Scenario: After Alice activates ability 3 of Lupinflower Village, Alice is asked may (3)
    Given Alice controls "Lupinflower Village", 2 "Plains"
    And Alice has "Thistledown Players" on top of her library
    When Alice activates ability 3 of "Lupinflower Village"
    And the stack resolves
    Then Alice is asked "may"

  @answered @model-labelled @proves:lupinflower-village
  Scenario: After Alice activates ability 3 of Lupinflower Village, Alice has priority
    Given Alice controls "Lupinflower Village", 2 "Plains"
    And Alice has "Firdoch Core", "Bartizan Bats" on top of her library
    When Alice activates ability 3 of "Lupinflower Village"
    And the top of the stack resolves
    And Alice answers "may" with yes
    And Alice answers "choose" with "Firdoch Core"
    Then Alice has priority
