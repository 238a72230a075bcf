Feature: Spellgyre

  @answered @model-labelled @proves:spellgyre
  Scenario: After Alice casts Spellgyre choosing mode 2, Bob has 0 cards in hand
    Given it is Bob's precombat main phase
    And Alice controls 4 "Island"
    And Alice has "Spellgyre" in hand
    And Alice has "Ancient Brontodon", "Obsianus Golem" on top of her library
    Then Alice can cast "Spellgyre" choosing mode 2
    When Alice casts "Spellgyre" choosing mode 2
    And the stack resolves
    Then Alice is asked "surveil"
    And Alice can answer "surveil" with "Obsianus Golem" in library
    And Alice cannot answer "surveil" with Alice's "Filler" in library
    When Alice answers "surveil" with "Ancient Brontodon", "Obsianus Golem"
    Then Alice has 2 cards in hand
    And Alice has 1 "Ancient Brontodon" in graveyard
    And Bob has 0 cards in hand

  @answered @model-labelled @proves:spellgyre
  Scenario: After Alice casts Spellgyre choosing mode 1 targeting Bob's Grizzly Bears on the stack, Bob has 1 Grizzly Bears in graveyard
    Given it is Bob's precombat main phase
    And Alice controls 4 "Island", "Prodigal Sorcerer"
    And Alice has "Spellgyre" in hand
    And Bob controls "Plains", "Forest", "Grizzly Bears"
    And Bob has "Grizzly Bears" in hand
    When Bob casts "Grizzly Bears"
    And Alice activates "Prodigal Sorcerer" targeting Bob's "Grizzly Bears"
    Then Alice cannot cast "Spellgyre" choosing mode 1 targeting "Prodigal Sorcerer" on the stack
    When Alice casts "Spellgyre" choosing mode 1 targeting Bob's "Grizzly Bears" on the stack
    And the stack resolves
    Then Bob has 1 "Grizzly Bears" in graveyard
