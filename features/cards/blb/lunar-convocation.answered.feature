Feature: Lunar Convocation

  @answered @model-labelled @proves:lunar-convocation
  Scenario: After Alice activates Lunar Convocation and Alice casts Sacred Nectar, Alice's Bat Token has flying by Alice's end step
    Given Alice controls "Lunar Convocation", 2 "Plains", 2 "Swamp"
    And Alice has "Sacred Nectar" in hand
    Then Alice can activate "Lunar Convocation"
    When Alice activates "Lunar Convocation"
    Then Alice has 18 life
    When the stack resolves
    Then Alice has 2 cards in hand
    And Alice controls 2 tapped lands
    And Bob has 0 cards in hand
    When Alice casts "Sacred Nectar"
    And the game advances to Alice's end step
    Then Alice is asked "order-triggers"
    When Alice answers "order-triggers" with "Lunar Convocation", "Lunar Convocation"
    And the stack resolves
    Then Alice controls 1 "Bat Token"
    And Alice has 22 life
    And Alice's "Bat Token" is 1/1
    And Bob has 19 life
    And Alice's "Bat Token" is black
    And Bob controls no "Bat Token"
    And Alice's "Bat Token" has flying

  @answered @model-labelled @proves:lunar-convocation
  Scenario: After Alice casts Lightning Helix targeting Alice, Bob has 19 life by Carol's precombat main phase
    Given the players are Alice, Bob and Carol
    And Alice controls "Lunar Convocation", "Plains", "Mountain"
    And Alice has "Lightning Helix" in hand
    When Alice casts "Lightning Helix" targeting Alice
    And the game advances to Alice's end step
    And Alice answers "order-triggers" with "Lunar Convocation", "Lunar Convocation"
    And the game advances to Alice's end step
    Then Carol has 19 life
    When the game advances to Carol's precombat main phase
    Then Bob has 19 life

  @answered @model-labelled @proves:lunar-convocation
  Scenario: After Bob casts Lightning Helix targeting Bob, Bob has 20 life by Alice's end step
    Given Alice controls "Lunar Convocation", 5 "Mountain"
    And Alice has "Lava Axe" in hand
    And Bob controls "Plains", "Mountain"
    And Bob has "Lightning Helix" in hand
    When Alice casts "Lava Axe" targeting Alice
    And Bob casts "Lightning Helix" targeting Bob
    And the game advances to Alice's end step
    And the game advances to Alice's end step
    Then Alice controls no "Bat Token"
    And Bob has 20 life

  @answered @model-labelled @proves:lunar-convocation
  Scenario: After Alice casts Lightning Helix targeting Alice, Alice controls no Bat Token by Alice's end step
    Given it is Bob's precombat main phase
    And Alice controls "Lunar Convocation", "Plains", "Mountain"
    And Alice has "Lightning Helix" in hand
    When Alice casts "Lightning Helix" targeting Alice
    And the game advances to Alice's end step
    Then Bob has 20 life
    And Alice controls no "Bat Token"

  @answered @model-labelled @proves:lunar-convocation
  Scenario: After Alice casts Lightning Helix targeting Bob, Bob has 17 life
    Given Alice controls "Lunar Convocation", "Plains", "Mountain"
    And Alice has "Lightning Helix" in hand
    When the game advances to Alice's end step
    And Alice casts "Lightning Helix" targeting Bob
    And the stack resolves
    Then Bob has 17 life

  @answered @model-labelled @proves:lunar-convocation
  Scenario: After Alice casts Lunar Convocation and Alice casts Lava Axe, Alice has priority by Alice's precombat main phase
    Given Alice controls 9 "Plains", "Swamp", "Mountain"
    And Alice has "Lunar Convocation", "Lava Axe", "Angel's Mercy" in hand
    When Alice casts "Lunar Convocation"
    And Alice casts "Angel's Mercy"
    And the stack resolves
    And Alice casts "Lava Axe" targeting Bob
    And the game advances to Alice's precombat main phase
    Then Alice has priority
