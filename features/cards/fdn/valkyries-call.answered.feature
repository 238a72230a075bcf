Feature: Valkyrie's Call

  @answered @model-labelled @proves:valkyries-call
  Scenario: After Bob casts Murder targeting Craw Wurm, Craw Wurm is an Angel by Bob's upkeep
    Given Alice controls "Valkyrie's Call", "Craw Wurm"
    And Bob controls 3 "Swamp"
    And Bob has "Murder" in hand
    And "Craw Wurm" is owned by Bob
    When Bob casts "Murder" targeting "Craw Wurm"
    And the game advances to Bob's upkeep
    Then Bob controls 1 "Craw Wurm"
    And "Craw Wurm" has flying
    And "Craw Wurm" is 7/5
    And "Craw Wurm" is an Angel

  @answered @model-labelled @proves:valkyries-call
  Scenario: After Alice casts Murder targeting Savannah Lions, Bob has 1 Savannah Lions in graveyard
    Given Alice controls "Valkyrie's Call", 3 "Swamp"
    And Alice has "Murder" in hand
    And Bob controls "Savannah Lions"
    When Alice casts "Murder" targeting "Savannah Lions"
    And the stack resolves
    Then Bob has 1 "Savannah Lions" in graveyard

  @answered @model-labelled @proves:valkyries-call
  Scenario: After Bob casts Murder targeting Watchwolf, Watchwolf has flying
    Given Alice controls "Valkyrie's Call", "Watchwolf"
    And Bob controls 3 "Swamp"
    And Bob has "Murder" in hand
    When Bob casts "Murder" targeting "Watchwolf"
    And the top of the stack resolves
    And the top of the stack resolves
    Then "Watchwolf" has flying

  @answered @model-labelled @proves:valkyries-call
  Scenario: After Alice casts Vindicate targeting Garruk Wildspeaker, Alice has 1 Garruk Wildspeaker in graveyard
    Given Alice controls "Valkyrie's Call", "Garruk Wildspeaker", 2 "Plains", "Swamp"
    And Alice has "Vindicate" in hand
    When Alice casts "Vindicate" targeting "Garruk Wildspeaker"
    And the stack resolves
    Then Alice has 1 "Garruk Wildspeaker" in graveyard

  @answered @model-labelled @proves:valkyries-call
  Scenario: After Alice casts Murder targeting Merfolk of the Pearl Trident, Alice has 1 Merfolk of the Pearl Trident in graveyard
    Given Alice controls "Valkyrie's Call", 4 "Plains", "Merfolk of the Pearl Trident", 3 "Swamp"
    And Alice has "Wrath of God", "Murder" in hand
    When Alice casts "Wrath of God"
    And Alice casts "Murder" targeting "Merfolk of the Pearl Trident"
    And the stack resolves
    Then Alice has 1 "Merfolk of the Pearl Trident" in graveyard

  @answered @model-labelled @proves:valkyries-call
  Scenario: After Alice casts Murder targeting Servo Token, Valkyrie's Call triggered 0 times
    Given Alice controls "Valkyrie's Call", "Servo Token of Servo Exhibition", 3 "Swamp"
    And Alice has "Murder" in hand
    When Alice casts "Murder" targeting "Servo Token"
    And the stack resolves
    Then "Valkyrie's Call" triggered 0 times
