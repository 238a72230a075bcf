Feature: Brood Sliver

  @answered @model-labelled @proves:brood-sliver
  Scenario: After Alice casts Brood Sliver and Bob attacks with Metallic Sliver, Alice controls no Sliver Token
    Given Alice controls 5 "Forest"
    And Alice has "Brood Sliver" in hand
    And Bob controls "Metallic Sliver"
    When Alice casts "Brood Sliver"
    And the game advances to Bob's beginning of combat
    And Bob attacks with "Metallic Sliver"
    And combat ends
    Then Bob is asked "may"
    When Bob answers "may" with yes
    Then Bob controls 1 "Sliver Token"
    And Bob's "Sliver Token" is 1/1
    And Alice controls no "Sliver Token"

  @answered @model-labelled @proves:brood-sliver
  Scenario: After Alice attacks with Metallic Sliver, Alice controls 1 Sliver Token
    Given Alice controls "Brood Sliver", "Metallic Sliver"
    And "Metallic Sliver" is owned by Bob
    When Alice attacks with "Metallic Sliver"
    And combat ends
    Then Alice is asked "may"
    When Alice answers "may" with yes
    Then Alice controls 1 "Sliver Token"

  @answered @model-labelled @proves:brood-sliver
  Scenario: After Alice casts Brood Sliver and Carol attacks Bob with Metallic Sliver, Bob controls no Sliver Token
    Given the players are Alice, Bob and Carol
    And Alice controls 5 "Forest"
    And Alice has "Brood Sliver" in hand
    And Carol controls "Metallic Sliver"
    When Alice casts "Brood Sliver"
    And the game advances to Carol's beginning of combat
    And Carol attacks Bob with "Metallic Sliver"
    And combat ends
    And Carol answers "may" with yes
    Then Bob controls no "Sliver Token"

  @answered @model-labelled @proves:brood-sliver
  Scenario: After Alice casts Brood Sliver and Bob casts Soul's Fire, Bob can activate ability 1 of Jace Beleren
    Given Alice controls 5 "Forest"
    And Alice has "Brood Sliver" in hand
    And Bob controls "Metallic Sliver", "Jace Beleren", 3 "Mountain"
    And Bob has "Soul's Fire" in hand
    When Alice casts "Brood Sliver"
    And the game advances to Bob's beginning of combat
    And Bob attacks with "Metallic Sliver"
    And combat ends
    And Bob answers "may" with yes
    And Bob casts "Soul's Fire" targeting "Metallic Sliver" then Alice
    And the top of the stack resolves
    Then Bob can activate ability 1 of "Jace Beleren"

  @answered @model-labelled @proves:brood-sliver
  Scenario: After Bob attacks with Hill Giant, Bob has priority
    Given it is Bob's precombat main phase
    And Alice controls "Brood Sliver"
    And Bob controls "Hill Giant"
    When Bob attacks with "Hill Giant"
    And combat ends
    Then Bob has priority

  @answered @model-labelled @proves:brood-sliver
  Scenario: After Alice blocks Bob's Metallic Sliver with Giant Spider, Metallic Sliver, Brood Sliver and Bob casts Sivvi's Valor, Bob is asked may
    Given it is Bob's precombat main phase
    And Alice controls "Brood Sliver", "Metallic Sliver", "Giant Spider"
    And Bob controls "Metallic Sliver", "Ancient Brontodon", 3 "Plains"
    And Bob has "Sivvi's Valor" in hand
    When Bob attacks with "Metallic Sliver", "Ancient Brontodon"
    And Alice blocks Bob's "Metallic Sliver" with "Giant Spider", "Metallic Sliver", "Brood Sliver"
    And Bob casts "Sivvi's Valor" targeting "Giant Spider"
    And combat ends
    And Bob answers "combat-damage" with 1 to "Giant Spider"
    Then Bob is asked "may"

  @answered @model-labelled @proves:brood-sliver
  Scenario: After Carol attacks Bob with Metallic Sliver, Carol has priority
    Given the players are Alice, Bob and Carol
    And it is Carol's upkeep
    And Alice controls "Brood Sliver"
    And Carol controls "Metallic Sliver"
    When Carol attacks Bob with "Metallic Sliver"
    And combat ends
    And Carol answers "may" with no
    Then Carol has priority
