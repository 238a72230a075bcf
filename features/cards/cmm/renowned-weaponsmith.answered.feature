Feature: Renowned Weaponsmith

  @answered @model-labelled @proves:renowned-weaponsmith
  Scenario: After Alice activates ability 2 of Renowned Weaponsmith and Alice taps Renowned Weaponsmith for {C}{C}, Alice has {C}{C} in her mana pool
    Given Alice controls "Renowned Weaponsmith", "Island"
    And Alice has "Heart-Piercer Bow", "Vial of Dragonfire" on top of her library
    And Bob has "Heart-Piercer Bow", "Vial of Dragonfire" on top of his library
    Then Alice can activate ability 2 of "Renowned Weaponsmith"
    And Alice can tap "Renowned Weaponsmith" for {C}{C}
    When Alice activates ability 2 of "Renowned Weaponsmith"
    Then Alice cannot tap "Renowned Weaponsmith" for {C}{C}
    When the top of the stack resolves
    Then Alice is asked "search"
    And Alice cannot answer "search" with Bob's "Heart-Piercer Bow" in library
    And Alice can answer "search" with nothing
    And Alice can answer "search" with Alice's "Heart-Piercer Bow" in library
    And Alice can answer "search" with Alice's "Vial of Dragonfire" in library
    And Alice cannot answer "search" with Bob's "Vial of Dragonfire" in library
    When Alice answers "search" with Alice's "Heart-Piercer Bow"
    Then Alice has 1 "Heart-Piercer Bow" in hand
    And Alice's library was shuffled
    And Alice's "Heart-Piercer Bow" was revealed
    And Bob's library was not shuffled
    And Alice controls 1 tapped land
    When the game advances to Alice's precombat main phase
    Then Alice can cast "Heart-Piercer Bow"
    When Alice taps "Renowned Weaponsmith" for {C}{C}
    Then Bob has no mana in his mana pool
    And Alice has {C}{C} in her mana pool

  @answered @model-labelled @proves:renowned-weaponsmith
  Scenario: After Alice taps Renowned Weaponsmith for {C}{C} and Alice casts Grizzly Bears, Alice has {C}{C} in her mana pool
    Given Alice controls "Renowned Weaponsmith", 2 "Forest"
    And Alice has "Grizzly Bears" in hand
    When Alice taps "Renowned Weaponsmith" for {C}{C}
    And Alice casts "Grizzly Bears"
    Then Alice has {C}{C} in her mana pool
    And Alice has priority

  @answered @model-labelled @proves:renowned-weaponsmith
  Scenario: Alice can activate Fountain of Youth
    Given Alice controls "Renowned Weaponsmith", "Fountain of Youth"
    Then Alice can activate "Fountain of Youth"

  @answered @model-labelled @proves:renowned-weaponsmith
  Scenario: After Alice activates ability 2 of Renowned Weaponsmith, Alice is asked search
    Given it is Bob's end step
    And Alice controls "Renowned Weaponsmith", "Island"
    And Alice has "Heart-Piercer Bow" on top of her library
    When Alice activates ability 2 of "Renowned Weaponsmith"
    And the stack resolves
    Then Alice is asked "search"
