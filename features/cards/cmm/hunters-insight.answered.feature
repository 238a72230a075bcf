Feature: Hunter's Insight

  @answered @model-labelled @proves:hunters-insight
  Scenario: After Alice casts Hunter's Insight and Bob blocks Alice's Savannah Lions with Savannah Lions, Alice has 0 cards in hand
    Given Alice controls 3 "Forest", "Savannah Lions"
    And Alice has "Hunter's Insight" in hand
    And Bob controls "Garruk Wildspeaker", "Savannah Lions"
    Then Alice cannot cast "Hunter's Insight" targeting "Forest"
    And Alice cannot cast "Hunter's Insight" targeting Bob's "Savannah Lions"
    And Alice can cast "Hunter's Insight" targeting Alice's "Savannah Lions"
    When Alice casts "Hunter's Insight" targeting Alice's "Savannah Lions"
    And Alice attacks "Garruk Wildspeaker" with "Savannah Lions"
    And Bob blocks Alice's "Savannah Lions" with "Savannah Lions"
    And combat ends
    Then Alice has 0 cards in hand

  @answered @model-labelled @proves:hunters-insight
  Scenario: After Alice casts Hunter's Insight and Alice attacks with Ancient Brontodon, Alice has 8 cards in hand
    Given Alice controls 3 "Forest", "Ancient Brontodon"
    And Alice has "Hunter's Insight" in hand
    And Bob controls "Jace Beleren"
    When Alice casts "Hunter's Insight" targeting "Ancient Brontodon"
    And Alice attacks "Jace Beleren" with "Ancient Brontodon"
    And the game advances to Alice's beginning of combat
    Then Bob has 1 cards in hand
    When Alice attacks with "Ancient Brontodon"
    And combat ends
    Then Alice has 8 cards in hand

  @answered @model-labelled @proves:hunters-insight
  Scenario: After Alice casts Hunter's Insight and Alice casts Sivvi's Valor, Alice has 3 cards in hand
    Given Alice controls 4 "Forest", "Hill Giant", 2 "Plains"
    And Alice has "Hunter's Insight", "Sivvi's Valor" in hand
    And Bob controls "Giant Spider"
    When Alice casts "Hunter's Insight" targeting "Hill Giant"
    And Alice attacks with "Hill Giant"
    And Bob blocks "Hill Giant" with "Giant Spider"
    And Alice casts "Sivvi's Valor" targeting "Giant Spider"
    And combat ends
    Then Alice has 3 cards in hand

  @answered @model-labelled @proves:hunters-insight
  Scenario: After Alice casts Hunter's Insight and Alice attacks with Scathe Zombies, Alice has 1 cards in hand
    Given Alice controls 3 "Forest", "Scathe Zombies"
    And Alice has "Hunter's Insight" in hand
    When Alice casts "Hunter's Insight" targeting "Scathe Zombies"
    And the game advances to Alice's precombat main phase
    And Alice attacks with "Scathe Zombies"
    And combat ends
    Then Alice has 1 cards in hand

  @answered @model-labelled @proves:hunters-insight
  Scenario: After Alice casts Hunter's Insight and Alice casts Soul's Fire, Alice has 0 cards in hand
    Given Alice controls 3 "Forest", "Scathe Zombies", 3 "Mountain"
    And Alice has "Hunter's Insight", "Soul's Fire" in hand
    When Alice casts "Hunter's Insight" targeting "Scathe Zombies"
    And the top of the stack resolves
    And Alice casts "Soul's Fire" targeting "Scathe Zombies" then Alice
    And the stack resolves
    Then Alice has 0 cards in hand

  @answered @model-labelled @proves:hunters-insight
  Scenario: After Alice casts Hunter's Insight and Alice attacks with Merfolk of the Pearl Trident, Giant Spider, Alice has 1 cards in hand
    Given Alice controls 3 "Forest", "Giant Spider", "Merfolk of the Pearl Trident"
    And Alice has "Hunter's Insight" in hand
    When Alice casts "Hunter's Insight" targeting "Merfolk of the Pearl Trident"
    And Alice attacks with "Merfolk of the Pearl Trident", "Giant Spider"
    And combat ends
    Then Alice has 1 cards in hand
