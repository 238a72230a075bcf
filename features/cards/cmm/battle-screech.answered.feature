Feature: Battle Screech

  @answered @model-labelled @proves:battle-screech
  Scenario: After Alice casts Battle Screech, Alice's Bird Token has flying
    Given Alice controls 4 "Plains", "Savannah Lions"
    And Alice has "Battle Screech" in hand
    When Alice casts "Battle Screech"
    And the stack resolves
    Then Alice can cast "Battle Screech" in graveyard using flashback
    And Alice's "Bird Token" is 1/1
    And Alice controls 2 "Bird Token"
    And Bob controls no "Bird Token"
    And Alice's "Bird Token" has flying

  @answered @model-labelled @proves:battle-screech
  Scenario: After Alice casts Battle Screech in graveyard using flashback, Alice can answer cost with 3 Savannah Lions
    Given Alice controls 3 "Savannah Lions", "Isamaru, Hound of Konda", "Merfolk of the Pearl Trident", "Holy Strength"
    And Alice has "Battle Screech" in graveyard
    And "Holy Strength" is attached to "Merfolk of the Pearl Trident"
    When Alice casts "Battle Screech" in graveyard using flashback
    Then Alice is asked "cost"
    And Alice cannot answer "cost" with "Savannah Lions", "Savannah Lions", "Merfolk of the Pearl Trident"
    And Alice cannot answer "cost" with "Savannah Lions", "Savannah Lions", "Holy Strength"
    And Alice can answer "cost" with 3 "Savannah Lions"
