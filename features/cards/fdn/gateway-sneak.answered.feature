Feature: Gateway Sneak

  @answered @model-labelled @proves:gateway-sneak
  Scenario: After Alice attacks with Gateway Sneak, Bob has 0 cards in hand
    Given Alice controls "Gateway Sneak"
    And Alice has "Baldur's Gate" in hand
    And Bob controls "Ancient Brontodon"
    When Alice plays "Baldur's Gate"
    And Alice attacks with "Gateway Sneak"
    Then Bob cannot block "Gateway Sneak" with "Ancient Brontodon"
    When combat ends
    Then Alice has 1 cards in hand
    And Bob has 0 cards in hand

  @answered @model-labelled @proves:gateway-sneak
  Scenario: After Alice casts Soul's Fire and Bob blocks Gateway Sneak with Scathe Zombies, Alice has 0 cards in hand
    Given Alice controls "Gateway Sneak", 3 "Mountain"
    And Alice has "Soul's Fire" in hand
    And Bob controls "Scathe Zombies"
    When Alice casts "Soul's Fire" targeting "Gateway Sneak" then Bob
    And Alice attacks with "Gateway Sneak"
    And Bob blocks "Gateway Sneak" with "Scathe Zombies"
    And combat ends
    Then Alice has 0 cards in hand

  @answered @model-labelled @proves:gateway-sneak
  Scenario: After Bob plays Baldur's Gate, Gateway Sneak triggered 0 times
    Given it is Bob's precombat main phase
    And Alice controls "Gateway Sneak"
    And Bob has "Baldur's Gate" in hand
    When Bob plays "Baldur's Gate"
    Then "Gateway Sneak" triggered 0 times

  @answered @model-labelled @proves:gateway-sneak
  Scenario: After Alice attacks with Gateway Sneak and Alice casts Sivvi's Valor using its alternative cost, Alice has 2 cards in hand
    Given Alice controls "Gateway Sneak", "Air Elemental", "Plains"
    And Alice has "Baldur's Gate", "Sivvi's Valor" in hand
    And Bob controls "Giant Spider"
    When Alice plays "Baldur's Gate"
    And the game advances to Alice's beginning of combat
    And the game advances to Alice's beginning of combat
    And Alice attacks with "Gateway Sneak"
    Then Bob can block "Gateway Sneak" with "Giant Spider"
    When Bob blocks "Gateway Sneak" with "Giant Spider"
    And Alice casts "Sivvi's Valor" using its alternative cost targeting "Giant Spider"
    And combat ends
    Then Alice has 2 cards in hand

  @answered @model-labelled @proves:gateway-sneak
  Scenario: After Alice attacks with Gateway Sneak, Bob can block Gateway Sneak with Scathe Zombies
    Given Alice controls "Gateway Sneak"
    And Alice has "Ornithopter" in hand
    And Bob controls "Scathe Zombies"
    When Alice casts "Ornithopter"
    And Alice attacks with "Gateway Sneak"
    Then Bob can block "Gateway Sneak" with "Scathe Zombies"
