Feature: Anikthea, Hand of Erebos

  @answered @model-labelled @proves:anikthea-hand-of-erebos
  Scenario: After Alice attacks with Anikthea, Hand of Erebos, Drake Token, Alice's Seal of Strength is a Zombie by Alice's beginning of combat
    Given Alice controls "Anikthea, Hand of Erebos", "Drake Token of Talrand's Invocation"
    And Alice has "Nyxborn Courser", "Seal of Strength" in graveyard
    And Bob has "Seal of Strength" in graveyard
    Then "Anikthea, Hand of Erebos" has menace
    And "Drake Token" does not have menace
    When Alice attacks with "Anikthea, Hand of Erebos", "Drake Token"
    Then Alice is asked "target"
    And Alice cannot answer "target" with Bob's "Seal of Strength" in graveyard
    And Alice can answer "target" with nothing
    And Alice cannot answer "target" with "Nyxborn Courser" in graveyard, Alice's "Seal of Strength" in graveyard
    When Alice answers "target" with Alice's "Seal of Strength" in graveyard
    And the game advances to Alice's beginning of combat
    Then Alice controls 1 "Seal of Strength"
    And Alice's "Seal of Strength" has menace
    And Alice's "Seal of Strength" is 3/3
    And Alice's "Seal of Strength" is black
    And Alice has 1 "Seal of Strength" in exile
    And Bob controls no "Seal of Strength"
    And Alice's "Seal of Strength" is a Zombie

  @answered @model-labelled @proves:anikthea-hand-of-erebos
  Scenario: After Alice casts Anikthea, Hand of Erebos, Nyxborn Courser does not have menace
    Given Alice controls 3 "Plains", "Swamp", "Forest"
    And Alice has "Anikthea, Hand of Erebos" in hand
    And Alice has "Fire Elemental", "Circle of Protection: Red" in graveyard
    And Bob controls "Nyxborn Courser"
    When Alice casts "Anikthea, Hand of Erebos"
    And the stack resolves
    Then Alice is asked "target"
    And Alice cannot answer "target" with "Fire Elemental" in graveyard
    When Alice answers "target" with "Circle of Protection: Red" in graveyard
    Then "Nyxborn Courser" does not have menace

  @answered @model-labelled @proves:anikthea-hand-of-erebos
  Scenario: Greed does not have menace
    Given Alice controls "Anikthea, Hand of Erebos", "Greed"
    Then "Greed" does not have menace

  @answered @model-labelled @proves:anikthea-hand-of-erebos
  Scenario: After Alice casts Anikthea, Hand of Erebos, Alice cannot answer target with Holy Strength in graveyard
    Given Alice controls 3 "Plains", "Swamp", "Forest"
    And Alice has "Anikthea, Hand of Erebos" in hand
    And Alice has "Greed", "Holy Strength" in graveyard
    When Alice casts "Anikthea, Hand of Erebos"
    And the top of the stack resolves
    Then Alice cannot answer "target" with "Holy Strength" in graveyard
