Feature: Otterball Antics

  @answered @model-labelled @proves:otterball-antics
  Scenario: After Alice casts Otterball Antics and Alice casts Otterball Antics in graveyard using flashback, Alice controls 4 tapped lands
    Given Alice controls 4 "Island"
    And Alice has "Otterball Antics" in hand
    When Alice casts "Otterball Antics"
    And the game advances to Alice's precombat main phase
    Then Alice's "Otter Token" is 1/1
    And Alice controls 1 "Otter Token"
    And Alice can cast "Otterball Antics" in graveyard using flashback
    And Alice's "Otter Token" is blue
    And Alice's "Otter Token" is red
    And Bob controls no "Otter Token"
    And Alice's "Otter Token" has prowess
    When Alice casts "Otterball Antics" in graveyard using flashback
    And the stack resolves
    Then Alice controls 4 tapped lands

  @answered @model-labelled @proves:otterball-antics
  Scenario: After Alice casts Otterball Antics and Alice casts Otterball Antics in graveyard using flashback, Alice's Otter Token is 2/2
    Given Alice controls 6 "Island"
    And Alice has "Otterball Antics" in hand
    And Bob controls "Seal of Fire"
    When Alice casts "Otterball Antics"
    And the stack resolves
    And Bob activates "Seal of Fire" targeting Alice's "Otter Token"
    And the stack resolves
    And Alice casts "Otterball Antics" in graveyard using flashback
    And the stack resolves
    Then Alice's "Otter Token" is 2/2
