Feature: Scytheclaw

  @answered @model-labelled @proves:scytheclaw
  Scenario: Alice cannot use equip of Scytheclaw because of cost
    Given Alice controls "Scytheclaw", "Savannah Lions"
    Then "Scytheclaw" has living weapon
    And "Scytheclaw" has equip
    And Alice cannot use equip of "Scytheclaw" because of cost

  @answered @model-labelled @proves:scytheclaw
  Scenario: Scathe Zombies is 3/3
    Given Alice controls "Scathe Zombies", "Scytheclaw"
    And "Scytheclaw" is attached to "Scathe Zombies"
    Then "Scathe Zombies" is 3/3

  @answered @model-labelled @proves:scytheclaw
  Scenario: Alice cannot use equip of Scytheclaw because of cost (2)
    Given Alice controls "Hill Giant", "Scytheclaw", 2 "Forest"
    Then Alice cannot use equip of "Scytheclaw" because of cost

  @answered @model-labelled @proves:scytheclaw
  Scenario: Alice can use equip of Scytheclaw
    Given Alice controls "Savannah Lions", "Scytheclaw", 3 "Forest"
    Then Alice can use equip of "Scytheclaw"

  @answered @model-labelled @proves:scytheclaw
  Scenario: After Alice attacks with Grizzly Bears, Alice has 20 life
    Given Alice controls "Grizzly Bears", "Scytheclaw"
    And "Scytheclaw" is attached to "Grizzly Bears"
    When Alice attacks with "Grizzly Bears"
    And combat ends
    Then Bob has 8 life
    And "Grizzly Bears" is not attacking
    And Alice has 20 life

  @answered @model-labelled @proves:scytheclaw
  Scenario: After Alice attacks Carol with Ancient Brontodon, Carol does not lose
    Given the players are Alice, Bob and Carol
    And Alice controls "Ancient Brontodon", "Scytheclaw"
    And "Scytheclaw" is attached to "Ancient Brontodon"
    When Alice attacks Carol with "Ancient Brontodon"
    And combat ends
    Then Bob has 20 life
    And Carol does not lose

  @answered @model-labelled @proves:scytheclaw
  Scenario: After Alice casts Sivvi's Valor targeting Bob's Giant Spider, Alice has 8 life
    Given Alice controls "Giant Spider", "Scytheclaw", 3 "Plains"
    And Alice has "Sivvi's Valor" in hand
    And Bob controls "Savannah Lions", "Giant Spider"
    And "Scytheclaw" is attached to Alice's "Giant Spider"
    When Alice attacks with "Giant Spider"
    And Bob blocks Alice's "Giant Spider" with "Giant Spider", "Savannah Lions"
    And combat ends
    And Alice answers "combat-damage" with 3 to Bob's "Giant Spider"
    Then Bob has 20 life
    When the game advances to Alice's beginning of combat
    And Alice attacks with "Giant Spider"
    And Bob blocks Alice's "Giant Spider" with "Giant Spider", "Savannah Lions"
    And Alice casts "Sivvi's Valor" targeting Bob's "Giant Spider"
    And combat ends
    And Alice answers "combat-damage" with 3 to Bob's "Giant Spider"
    Then Alice has 8 life

  @answered @model-labelled @proves:scytheclaw
  Scenario: After Alice casts Soul's Fire targeting Grizzly Bears then Alice, Alice has 17 life
    Given Alice controls "Grizzly Bears", "Scytheclaw", 3 "Mountain"
    And Alice has "Soul's Fire" in hand
    And "Scytheclaw" is attached to "Grizzly Bears"
    When Alice casts "Soul's Fire" targeting "Grizzly Bears" then Alice
    And the stack resolves
    Then Alice has 17 life
