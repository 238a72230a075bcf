Feature: Deathmark

  @answered @model-labelled @proves:deathmark
  Scenario: After Alice casts Deathmark targeting Pearled Unicorn, Bob has 1 Pearled Unicorn in graveyard
    Given Alice controls "Swamp", "Drake Token of Talrand's Invocation"
    And Alice has "Deathmark" in hand
    And Bob controls "Craw Wurm", "Pearled Unicorn"
    Then Alice cannot cast "Deathmark" targeting "Drake Token"
    And Alice can cast "Deathmark" targeting "Pearled Unicorn"
    And Alice can cast "Deathmark" targeting "Craw Wurm"
    When Alice casts "Deathmark" targeting "Pearled Unicorn"
    And the stack resolves
    Then Bob has 1 "Pearled Unicorn" in graveyard

  @answered @model-labelled @proves:deathmark
  Scenario: Alice cannot cast Deathmark targeting Dark Heart of the Wood
    Given Alice controls "Swamp", "Watchwolf"
    And Alice has "Deathmark" in hand
    And Bob controls "Craw Wurm", "Holy Strength", "Dark Heart of the Wood"
    And "Holy Strength" is attached to "Craw Wurm"
    Then Alice cannot cast "Deathmark" targeting "Holy Strength"
    And Alice cannot cast "Deathmark" targeting "Dark Heart of the Wood"
