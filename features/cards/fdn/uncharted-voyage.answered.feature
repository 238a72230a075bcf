Feature: Uncharted Voyage

  @answered @model-labelled @proves:uncharted-voyage
  Scenario: After Alice casts Uncharted Voyage targeting Gray Ogre, Alice has 2 cards in graveyard
    Given the players are Alice, Bob and Carol
    And Alice controls 4 "Island", "Grizzly Bears"
    And Alice has "Uncharted Voyage" in hand
    And Bob controls "Gray Ogre"
    And "Gray Ogre" is owned by Carol
    Then Alice cannot cast "Uncharted Voyage" targeting "Island"
    When Alice casts "Uncharted Voyage" targeting "Gray Ogre"
    And the stack resolves
    Then Carol is asked "mode"
    When Carol answers "mode" with 1
    Then Alice is asked "surveil"
    And Alice can answer "surveil" with Alice's "Filler" in library
    And Alice cannot answer "surveil" with Alice's "Filler" in library, Alice's "Filler" in library
    When Alice answers "surveil" with Alice's "Filler"
    Then Carol has "Gray Ogre" on top of her library
    And Alice has 2 cards in graveyard

  @answered @model-labelled @proves:uncharted-voyage
  Scenario: After Alice casts Uncharted Voyage targeting Craw Wurm, Alice has no Craw Wurm in exile
    Given Alice controls 4 "Island", "Craw Wurm"
    And Alice has "Uncharted Voyage" in hand
    And Alice has "Grizzly Bears" on top of her library
    When Alice casts "Uncharted Voyage" targeting "Craw Wurm"
    And the stack resolves
    And Alice answers "mode" with 2
    Then Alice can answer "surveil" with "Grizzly Bears" in library
    When Alice answers "surveil" with "Grizzly Bears"
    Then Alice controls no "Craw Wurm"
    And Alice has no "Craw Wurm" in exile

  @answered @model-labelled @proves:uncharted-voyage
  Scenario: After Alice casts Uncharted Voyage targeting Grizzly Bears, Alice is asked surveil
    Given it is Bob's upkeep
    And Alice controls 4 "Island"
    And Alice has "Uncharted Voyage" in hand
    And Bob controls "Grizzly Bears"
    And "Grizzly Bears" is owned by Alice
    When Alice casts "Uncharted Voyage" targeting "Grizzly Bears"
    And the stack resolves
    And Alice answers "mode" with 1
    Then Alice is asked "surveil"

  @answered @model-labelled @proves:uncharted-voyage
  Scenario: After Alice casts Uncharted Voyage targeting Ancient Brontodon, Alice is asked surveil
    Given Alice controls 4 "Island", "Ancient Brontodon", "Craw Wurm"
    And Alice has "Uncharted Voyage" in hand
    And Bob controls "Hill Giant"
    And "Craw Wurm" is owned by Bob
    When Alice casts "Uncharted Voyage" targeting "Ancient Brontodon"
    And the stack resolves
    And Alice answers "mode" with 2
    Then Alice is asked "surveil"
