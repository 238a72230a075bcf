Feature: Chaos Warp

  @proves:chaos-warp
  Scenario: Only the owner shuffles, and gets the revealed permanent
    Given the players are Alice, Bob and Carol
    And Alice controls 3 "Mountain"
    And Alice has "Chaos Warp" in hand
    And Alice's library is "Gray Ogre"
    And Bob controls "Scathe Zombies"
    And "Scathe Zombies" is owned by Carol
    And Bob's library is "Hill Giant"
    And Carol's library is 2 "Scathe Zombies"
    When Alice casts "Chaos Warp" targeting "Scathe Zombies"
    And the stack resolves
    Then Carol controls 1 "Scathe Zombies"
    And Carol has 2 cards in library
    And Alice controls 3 permanents
    And Bob controls no permanents
    And Alice's library is "Gray Ogre"
    And Bob's library is "Hill Giant"
    And Carol's library was shuffled
    And Alice's library was not shuffled
    And Bob's library was not shuffled

  @proves:chaos-warp
  Scenario: One card is revealed, and stays if it is no permanent
    Given Alice controls 3 "Mountain"
    And Alice has "Chaos Warp" in hand
    And Bob controls "Goblin Token of Dragon Fodder"
    And Bob's library is 2 "Divination"
    When Alice casts "Chaos Warp" targeting "Goblin Token"
    And the stack resolves
    Then one "Divination" was revealed
    And one "Divination" was not revealed
    And Bob's library is 2 "Divination"
