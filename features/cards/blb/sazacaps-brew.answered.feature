Feature: Sazacap's Brew

  @answered @model-labelled @proves:sazacaps-brew
  Scenario: After Alice casts Sazacap's Brew using gift targeting Bob then Merfolk of the Pearl Trident, Merfolk of the Pearl Trident is 1/1 by Bob's upkeep
    Given Alice controls 2 "Mountain", "Merfolk of the Pearl Trident"
    And Alice has "Sazacap's Brew" in hand
    And Bob controls "Savannah Lions"
    Then Alice cannot cast "Sazacap's Brew"
    When the game advances to Alice's precombat main phase
    Then Alice can cast "Sazacap's Brew" using gift targeting Bob then "Merfolk of the Pearl Trident"
    And Alice can cast "Sazacap's Brew" using gift targeting Alice
    And Alice cannot cast "Sazacap's Brew" using gift targeting Bob then "Mountain"
    And Alice cannot cast "Sazacap's Brew" using gift targeting Bob then "Savannah Lions"
    When Alice casts "Sazacap's Brew" using gift targeting Bob then "Merfolk of the Pearl Trident"
    And the stack resolves
    Then Bob controls 1 "Fish Token"
    And "Merfolk of the Pearl Trident" is 3/1
    And Bob's "Fish Token" is 1/1
    And Bob has 3 cards in hand
    And Bob's "Fish Token" is blue
    And Bob's "Fish Token" is tapped
    And Alice controls no "Fish Token"
    And Alice controls 1 "Merfolk of the Pearl Trident"
    And Alice has 0 cards in hand
    When the game advances to Bob's upkeep
    Then "Merfolk of the Pearl Trident" is 1/1

  @answered @model-labelled @proves:sazacaps-brew
  Scenario: After Alice casts Sazacap's Brew targeting Bob then nothing, Carol has 0 cards in hand
    Given the players are Alice, Bob and Carol
    And Alice controls 2 "Mountain"
    And Alice has "Sazacap's Brew", "Ancient Brontodon" in hand
    Then Alice can cast "Sazacap's Brew"
    When Alice casts "Sazacap's Brew" targeting Bob then nothing
    And the stack resolves
    Then Carol has 0 cards in hand

  @answered @model-labelled @proves:sazacaps-brew
  Scenario: After Alice casts Sazacap's Brew targeting Carol then nothing, Carol has 2 cards in hand
    Given the players are Alice, Bob and Carol
    And Alice controls 2 "Mountain"
    And Alice has "Sazacap's Brew", "Seal of Strength" in hand
    When Alice casts "Sazacap's Brew" targeting Carol then nothing
    And the stack resolves
    Then Carol has 2 cards in hand

  @answered @model-labelled @proves:sazacaps-brew
  Scenario: After Alice casts Sazacap's Brew using gift targeting Bob then Air Elemental, Bob controls no Fish Token
    Given the players are Alice, Bob and Carol
    And Alice controls 2 "Mountain", "Air Elemental"
    And Alice has "Sazacap's Brew", "Grizzly Bears" in hand
    When Alice casts "Sazacap's Brew" using gift targeting Bob then "Air Elemental"
    And Alice answers "choose" with Carol
    And the stack resolves
    Then Bob controls no "Fish Token"
