Feature: Sakiko, Mother of Summer

  @answered @model-labelled @proves:sakiko-mother-of-summer
  Scenario: After Alice attacks with Ancient Brontodon, Sakiko, Mother of Summer, Bob has no mana in his mana pool
    Given Alice controls "Sakiko, Mother of Summer", "Dryad Arbor", "Obsianus Golem", 2 "Mountain", "Ancient Brontodon"
    And Alice has "Soul's Fire" in hand
    When Alice casts "Soul's Fire" targeting "Obsianus Golem" then Alice
    And Alice attacks with "Ancient Brontodon", "Sakiko, Mother of Summer"
    And combat ends
    Then Alice has {G}{G}{G}{G}{G}{G}{G}{G}{G}{G}{G}{G} in her mana pool
    And Bob has no mana in his mana pool

  @answered @model-labelled @proves:sakiko-mother-of-summer
  Scenario: After Alice blocks Hill Giant with Merfolk of the Pearl Trident, Sakiko, Mother of Summer, Alice has no mana in her mana pool
    Given it is Bob's precombat main phase
    And Alice controls "Sakiko, Mother of Summer", "Merfolk of the Pearl Trident"
    And Bob controls "Hill Giant"
    When Bob attacks with "Hill Giant"
    And Alice blocks "Hill Giant" with "Merfolk of the Pearl Trident", "Sakiko, Mother of Summer"
    And combat ends
    And Bob answers "combat-damage" with 2 to "Merfolk of the Pearl Trident", 1 to "Sakiko, Mother of Summer"
    Then Alice has no mana in her mana pool

  @answered @model-labelled @proves:sakiko-mother-of-summer
  Scenario: After Bob attacks with Obsianus Golem, Alice has no mana in her mana pool
    Given it is Bob's precombat main phase
    And Alice controls "Sakiko, Mother of Summer"
    And Bob controls "Obsianus Golem"
    When Bob attacks with "Obsianus Golem"
    And combat ends
    Then Alice has no mana in her mana pool

  @answered @model-labelled @proves:sakiko-mother-of-summer
  Scenario: After Alice casts Sakiko, Mother of Summer and Alice casts Sivvi's Valor, Alice has {G}{G} in her mana pool
    Given Alice controls 6 "Forest", "Grizzly Bears", 3 "Plains"
    And Alice has "Sakiko, Mother of Summer", "Sivvi's Valor" in hand
    And Bob controls "Savannah Lions", "Giant Spider"
    When Alice casts "Sakiko, Mother of Summer"
    And Alice attacks with "Grizzly Bears"
    And Bob blocks "Grizzly Bears" with "Giant Spider", "Savannah Lions"
    And Alice casts "Sivvi's Valor" targeting "Giant Spider"
    And combat ends
    And Alice answers "combat-damage" with 2 to "Giant Spider"
    Then Alice has {G}{G} in her mana pool
