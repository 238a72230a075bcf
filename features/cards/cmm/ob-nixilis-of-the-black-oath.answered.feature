Feature: Ob Nixilis of the Black Oath

  @answered @model-labelled @proves:ob-nixilis-of-the-black-oath
  Scenario: After Alice activates ability 2 of Ob Nixilis of the Black Oath and Alice activates ability 1 of Ob Nixilis of the Black Oath, Bob has 17 life
    Given Alice controls "Ob Nixilis of the Black Oath", 2 "Plains", 3 "Mountain", 2 "Swamp"
    And Alice has 2 "Lightning Helix", "Shock" in hand
    And "Ob Nixilis of the Black Oath" has 15 loyalty
    Then "Ob Nixilis of the Black Oath" has can be your commander
    And Alice can activate ability 3 of "Ob Nixilis of the Black Oath"
    When Alice activates ability 2 of "Ob Nixilis of the Black Oath"
    And the game advances to Alice's precombat main phase
    Then Alice controls 1 "Demon Token"
    And Alice's "Demon Token" is 5/5
    And Alice's "Demon Token" is black
    And Bob controls no "Demon Token"
    And Alice's "Demon Token" has flying
    When Alice activates ability 3 of "Ob Nixilis of the Black Oath"
    And the stack resolves
    Then Alice controls 1 "Ob Nixilis of the Black Oath Emblem"
    And Bob controls no "Ob Nixilis of the Black Oath Emblem"
    When Alice casts "Lightning Helix" targeting Alice
    And Alice casts "Shock" targeting Bob
    And Alice casts "Lightning Helix" targeting Alice
    Then Alice can activate "Ob Nixilis of the Black Oath Emblem" in the command zone
    When the game advances to Alice's precombat main phase
    And Alice activates ability 1 of "Ob Nixilis of the Black Oath"
    And the stack resolves
    Then Alice has 19 life
    And "Ob Nixilis of the Black Oath" has 7 loyalty counters
    And Bob has 17 life

  @answered @model-labelled @proves:ob-nixilis-of-the-black-oath
  Scenario: After Alice activates ability 3 of Ob Nixilis of the Black Oath and Alice activates Ob Nixilis of the Black Oath Emblem in the command zone, Bob has 0 cards in hand
    Given Alice controls "Ob Nixilis of the Black Oath", 2 "Swamp", "Air Elemental"
    And "Ob Nixilis of the Black Oath" has 15 loyalty
    When Alice activates ability 3 of "Ob Nixilis of the Black Oath"
    And the stack resolves
    And Alice activates "Ob Nixilis of the Black Oath Emblem" in the command zone
    Then Alice has 1 "Air Elemental" in graveyard
    When the stack resolves
    Then Alice has 24 life
    And Alice has 4 cards in hand
    And Alice controls 2 tapped lands
    And Bob has 20 life
    And Bob has 0 cards in hand

  @answered @model-labelled @proves:ob-nixilis-of-the-black-oath
  Scenario: After Alice casts Ob Nixilis of the Black Oath and Alice activates ability 1 of Ob Nixilis of the Black Oath, Alice has 17 life
    Given the players are Alice, Bob and Carol
    And Alice controls 4 "Swamp", "Mountain"
    And Alice has "Ob Nixilis of the Black Oath", "Lava Axe" in hand
    When Alice casts "Ob Nixilis of the Black Oath"
    And the game advances to Alice's precombat main phase
    And Alice casts "Lava Axe" targeting Alice
    And the stack resolves
    And Alice activates ability 1 of "Ob Nixilis of the Black Oath"
    And the stack resolves
    Then Alice has 17 life

  @answered @model-labelled @proves:ob-nixilis-of-the-black-oath
  Scenario: After Alice activates ability 1 of Ob Nixilis of the Black Oath and Alice activates ability 3 of Ob Nixilis of the Black Oath, Alice cannot activate Ob Nixilis of the Black Oath Emblem in the command zone
    Given Alice controls "Ob Nixilis of the Black Oath", 4 "Mountain", "Swamp"
    And Alice has "Lava Axe" in hand
    And "Ob Nixilis of the Black Oath" has 15 loyalty
    When Alice casts "Lava Axe" targeting Bob
    And the stack resolves
    And Alice activates ability 1 of "Ob Nixilis of the Black Oath"
    And the game advances to Alice's precombat main phase
    Then Alice has 21 life
    When Alice activates ability 3 of "Ob Nixilis of the Black Oath"
    And the stack resolves
    Then Alice cannot activate "Ob Nixilis of the Black Oath Emblem" in the command zone

  @answered @model-labelled @proves:ob-nixilis-of-the-black-oath
  Scenario: After Alice activates ability 1 of Ob Nixilis of the Black Oath, Alice has 22 life
    Given Alice controls "Ob Nixilis of the Black Oath", "Boon Reflection"
    When Alice activates ability 1 of "Ob Nixilis of the Black Oath"
    And the stack resolves
    Then Alice has 22 life

  @answered @model-labelled @proves:ob-nixilis-of-the-black-oath
  Scenario: After Alice activates ability 2 of Ob Nixilis of the Black Oath and Alice activates Ob Nixilis of the Black Oath Emblem in the command zone, Alice has 23 life
    Given Alice controls "Ob Nixilis of the Black Oath", 2 "Swamp", "Spidersilk Armor"
    And "Ob Nixilis of the Black Oath" has 15 loyalty
    When Alice activates ability 2 of "Ob Nixilis of the Black Oath"
    And the game advances to Alice's precombat main phase
    And Alice activates ability 3 of "Ob Nixilis of the Black Oath"
    And the stack resolves
    And Alice activates "Ob Nixilis of the Black Oath Emblem" in the command zone
    And the stack resolves
    Then Alice has 23 life
