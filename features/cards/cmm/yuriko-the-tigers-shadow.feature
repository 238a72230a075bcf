Feature: Yuriko, the Tiger's Shadow

  @proves:yuriko-the-tigers-shadow
  Scenario: It swaps in for {U}{B}, and its hit costs each opponent the top card's mana value
    Given the players are Alice, Bob and Carol
    And Alice controls "Island", "Swamp", "Grizzly Bears"
    And Alice has "Yuriko, the Tiger's Shadow" in hand
    And Alice has "Hill Giant", "Craw Wurm" on top of her library
    And Bob has "Gray Ogre" on top of his library
    When Alice attacks Bob with "Grizzly Bears"
    And Bob declines to block
    Then Alice can use commander ninjutsu of "Yuriko, the Tiger's Shadow" in hand
    When Alice uses commander ninjutsu of "Yuriko, the Tiger's Shadow" in hand
    And combat ends
    Then Alice controls 2 tapped lands
    And Alice has "Hill Giant", "Grizzly Bears" in hand
    And Alice has 2 cards in hand
    And "Hill Giant" was revealed
    And "Craw Wurm" was not revealed
    And "Gray Ogre" was not revealed
    And Bob has 0 cards in hand
    And Alice has 20 life
    And Bob has 15 life
    And Carol has 16 life

  @proves:yuriko-the-tigers-shadow
  Scenario: An opponent's Ninja doesn't trigger it
    Given it is Bob's precombat main phase
    And Alice controls "Yuriko, the Tiger's Shadow"
    And Bob controls "Fang of Shigeki"
    When Bob attacks with "Fang of Shigeki"
    And combat ends
    Then Alice has 19 life
    And "Yuriko, the Tiger's Shadow" triggered 0 times

  @proves:yuriko-the-tigers-shadow
  Scenario: Damage to a blocker doesn't trigger it
    Given Alice controls "Yuriko, the Tiger's Shadow"
    And Bob controls "Grizzly Bears"
    When Alice attacks with "Yuriko, the Tiger's Shadow"
    And Bob blocks "Yuriko, the Tiger's Shadow" with "Grizzly Bears"
    And combat ends
    Then "Yuriko, the Tiger's Shadow" triggered 0 times

  @proves:yuriko-the-tigers-shadow
  Scenario: Combat damage that is redirected to its own controller triggers it
    Given Alice controls "Yuriko, the Tiger's Shadow", 3 "Plains"
    And Alice has "Sivvi's Valor" in hand
    And Alice has "Hill Giant" on top of her library
    And Bob controls "Grizzly Bears"
    When Alice attacks with "Yuriko, the Tiger's Shadow"
    And Bob blocks "Yuriko, the Tiger's Shadow" with "Grizzly Bears"
    And Alice casts "Sivvi's Valor" targeting "Grizzly Bears"
    And combat ends
    Then Alice has 19 life
    And Bob has 16 life
