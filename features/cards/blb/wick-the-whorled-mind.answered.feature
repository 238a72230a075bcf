Feature: Wick, the Whorled Mind

  @answered @model-labelled @proves:wick-the-whorled-mind
  Scenario: After Alice casts Wick, the Whorled Mind and Alice casts Firdoch Core, Alice is asked choose
    Given Alice controls 8 "Swamp", "Firdoch Core", "Skullcap Snail", "Island"
    And Alice has "Wick, the Whorled Mind", "Firdoch Core" in hand
    And Bob controls "Firdoch Core"
    When Alice casts "Wick, the Whorled Mind"
    And the stack resolves
    Then Alice is asked "choose"
    And Alice cannot answer "choose" with Alice's tapped "Swamp"
    And Alice cannot answer "choose" with Bob's "Firdoch Core"
    When Alice answers "choose" with Alice's "Firdoch Core"
    Then Alice's "Firdoch Core" has 1 +1/+1 counters
    And Alice can activate "Wick, the Whorled Mind"
    When Alice activates "Wick, the Whorled Mind"
    Then Alice is asked "sacrifice"
    And Alice cannot answer "sacrifice" with Alice's tapped "Swamp"
    When Alice answers "sacrifice" with "Skullcap Snail"
    And the stack resolves
    Then Bob has 19 life
    And Alice controls 6 tapped lands
    And Alice has 2 cards in hand
    And Alice has 20 life
    And Bob has 0 cards in hand
    When Alice casts "Firdoch Core"
    And the stack resolves
    Then Alice is asked "choose"

  @answered @model-labelled @proves:wick-the-whorled-mind
  Scenario: After Alice activates Wick, the Whorled Mind and Alice casts Gutter Skulk, Skullcap Snail is 2/2
    Given Alice controls "Wick, the Whorled Mind", "Skullcap Snail", "Firdoch Core", 3 "Swamp", "Island"
    And Alice has "Gutter Skulk" in hand
    When Alice activates "Wick, the Whorled Mind"
    And Alice answers "sacrifice" with "Firdoch Core"
    And the stack resolves
    Then Bob has 20 life
    And Alice has 1 cards in hand
    When Alice casts "Gutter Skulk"
    And the stack resolves
    Then "Skullcap Snail" is 2/2

  @answered @model-labelled @proves:wick-the-whorled-mind
  Scenario: After Alice casts Wick, the Whorled Mind and Bob casts Firdoch Core, Alice's Snail Token is 1/1
    Given Alice controls 4 "Swamp"
    And Alice has "Wick, the Whorled Mind" in hand
    And Bob controls "Skullcap Snail", 3 "Swamp"
    And Bob has "Firdoch Core" in hand
    When Alice casts "Wick, the Whorled Mind"
    And the game advances to Bob's precombat main phase
    Then Alice controls 1 "Snail Token"
    And Alice's "Snail Token" is black
    And Bob controls no "Snail Token"
    When Bob casts "Firdoch Core"
    And the stack resolves
    Then Alice's "Snail Token" is 1/1

  @answered @model-labelled @proves:wick-the-whorled-mind
  Scenario: After Alice casts Wick, the Whorled Mind and Alice activates Wick, the Whorled Mind, Bob has 19 life
    Given the players are Alice, Bob and Carol
    And Alice controls 5 "Swamp", "Island", "Mountain"
    And Alice has "Wick, the Whorled Mind" in hand
    When Alice casts "Wick, the Whorled Mind"
    And the stack resolves
    And Alice activates "Wick, the Whorled Mind"
    And the stack resolves
    Then Carol has 19 life
    And Bob has 19 life

  @answered @model-labelled @proves:wick-the-whorled-mind
  Scenario: After Alice activates Wick, the Whorled Mind, Alice has 1 cards in hand
    Given Alice controls "Wick, the Whorled Mind", "Island", "Swamp", "Mountain", "Skullcap Snail", "Spidersilk Armor"
    When Alice activates "Wick, the Whorled Mind"
    And the stack resolves
    Then Bob has 19 life
    And Alice has 1 cards in hand

  @answered @model-labelled @proves:wick-the-whorled-mind
  Scenario: After Alice activates Wick, the Whorled Mind, Alice has 21 life
    Given Alice controls "Wick, the Whorled Mind", "Island", "Swamp", "Mountain", "Skullcap Snail", "Lifelink"
    And "Lifelink" is attached to "Wick, the Whorled Mind"
    When Alice activates "Wick, the Whorled Mind"
    And the stack resolves
    Then Alice has 21 life
