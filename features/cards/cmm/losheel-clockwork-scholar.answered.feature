Feature: Losheel, Clockwork Scholar

  @answered @model-labelled @proves:losheel-clockwork-scholar
  Scenario: After Alice casts Obsianus Golem, Bob has 0 cards in hand
    Given Alice controls "Losheel, Clockwork Scholar", 6 "Plains"
    And Alice has "Obsianus Golem" in hand
    When Alice casts "Obsianus Golem"
    And the stack resolves
    Then Alice has 1 cards in hand
    And Bob has 0 cards in hand

  @answered @model-labelled @proves:losheel-clockwork-scholar
  Scenario: After Alice casts Losheel, Clockwork Scholar and Bob blocks Hill Giant with Obsianus Golem, Craw Wurm, Alice has 0 cards in hand
    Given Alice controls 3 "Plains", "Hill Giant"
    And Alice has "Losheel, Clockwork Scholar" in hand
    And Bob controls "Obsianus Golem", "Craw Wurm"
    When Alice casts "Losheel, Clockwork Scholar"
    And Alice attacks with "Hill Giant"
    And Bob blocks "Hill Giant" with "Obsianus Golem", "Craw Wurm"
    And combat ends
    And Alice answers "combat-damage" with 3 to "Obsianus Golem"
    Then Alice has 1 "Hill Giant" in graveyard
    And Alice has 0 cards in hand

  @answered @model-labelled @proves:losheel-clockwork-scholar
  Scenario: After Alice blocks Merfolk of the Pearl Trident with Obsianus Golem, Obsianus Golem has 1 damage
    Given it is Bob's precombat main phase
    And Alice controls "Losheel, Clockwork Scholar", "Obsianus Golem"
    And Bob controls "Merfolk of the Pearl Trident"
    When Bob attacks with "Merfolk of the Pearl Trident"
    And Alice blocks "Merfolk of the Pearl Trident" with "Obsianus Golem"
    And combat ends
    Then "Obsianus Golem" has 1 damage

  @answered @model-labelled @proves:losheel-clockwork-scholar
  Scenario: After Alice blocks Bob's Obsianus Golem with Memnite, Obsianus Golem, Losheel, Clockwork Scholar, Merfolk of the Pearl Trident, Ornithopter and Bob casts Servo Exhibition, Alice has 1 cards in hand
    Given Alice controls "Losheel, Clockwork Scholar", "Memnite", "Obsianus Golem", "Merfolk of the Pearl Trident"
    And Alice has "Ornithopter" in hand
    And Bob controls "Obsianus Golem", 2 "Plains"
    And Bob has "Servo Exhibition" in hand
    When Alice casts "Ornithopter"
    And the game advances to Bob's beginning of combat
    And Bob attacks with "Obsianus Golem"
    And Alice blocks Bob's "Obsianus Golem" with "Memnite", "Obsianus Golem", "Losheel, Clockwork Scholar", "Merfolk of the Pearl Trident", "Ornithopter"
    And combat ends
    And Bob answers "combat-damage" with 4 to "Memnite"
    Then Bob has 1 "Obsianus Golem" in graveyard
    When Bob casts "Servo Exhibition"
    And the stack resolves
    Then Alice has 1 cards in hand

  @answered @model-labelled @proves:losheel-clockwork-scholar
  Scenario: After Alice casts Sky Skiff, Alice has 0 cards in hand
    Given Alice controls "Losheel, Clockwork Scholar", 2 "Plains"
    And Alice has "Sky Skiff" in hand
    When Alice casts "Sky Skiff"
    And the stack resolves
    Then Alice has 0 cards in hand

  @answered @model-labelled @proves:losheel-clockwork-scholar
  Scenario: After Alice casts Obsianus Golem, Alice has 1 cards in hand
    Given Alice controls "Losheel, Clockwork Scholar", 12 "Plains"
    And Alice has 2 "Obsianus Golem" in hand
    When Alice casts "Obsianus Golem"
    And the stack resolves
    And Alice casts "Obsianus Golem"
    And the stack resolves
    Then Alice has 1 cards in hand

  @answered @model-labelled @proves:losheel-clockwork-scholar
  Scenario: After Alice casts Losheel, Clockwork Scholar and Bob blocks Obsianus Golem with Memnite, Obsianus Golem has no damage
    Given Alice controls 3 "Plains", "Obsianus Golem"
    And Alice has "Losheel, Clockwork Scholar" in hand
    And Bob controls "Memnite"
    When Alice casts "Losheel, Clockwork Scholar"
    And Alice attacks with "Obsianus Golem"
    And Bob blocks "Obsianus Golem" with "Memnite"
    And combat ends
    Then "Obsianus Golem" has no damage
