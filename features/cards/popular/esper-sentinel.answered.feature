Feature: Esper Sentinel

  @answered @model-labelled @proves:esper-sentinel
  Scenario: After Alice casts Jace Beleren, Alice has 2 cards in hand
    Given it is Bob's precombat main phase
    And Alice controls "Esper Sentinel", 3 "Island"
    And Alice has "Jace Beleren" in hand
    And Bob controls 2 "Plains"
    And Bob has "Fountain of Youth", "Bonesplitter", "Savannah Lions" in hand
    When Bob casts "Savannah Lions"
    And the stack resolves
    And Bob casts "Bonesplitter"
    And the stack resolves
    Then Alice has 2 cards in hand
    And Bob has 1 cards in hand
    When Bob casts "Fountain of Youth"
    And the game advances to Alice's precombat main phase
    Then Alice has 3 cards in hand
    When Alice casts "Jace Beleren"
    And the stack resolves
    Then Alice has 2 cards in hand

  @answered @model-labelled @proves:esper-sentinel
  Scenario: After Bob casts Shock targeting Garruk Wildspeaker, Bob is asked may
    Given the players are Alice, Bob and Carol
    And it is Carol's precombat main phase
    And Alice controls "Esper Sentinel"
    And Bob controls "Plains", "Mountain"
    And Bob has "Shock" in hand
    And Carol controls 4 "Forest"
    And Carol has "Garruk Wildspeaker" in hand
    When Carol casts "Garruk Wildspeaker"
    And the stack resolves
    And Bob casts "Shock" targeting "Garruk Wildspeaker"
    And the stack resolves
    Then Bob is asked "may"

  @answered @model-labelled @proves:esper-sentinel
  Scenario: After Alice casts Holy Strength and Bob casts Holy Strength, Bob controls 3 tapped lands
    Given Alice controls "Esper Sentinel", "Plains"
    And Alice has "Holy Strength" in hand
    And Bob controls 2 "Swamp", "Plains"
    And Bob has "Holy Strength" in hand
    When Alice casts "Holy Strength" targeting "Esper Sentinel"
    And the game advances to Bob's precombat main phase
    And Bob casts "Holy Strength" targeting "Esper Sentinel"
    And the stack resolves
    Then Bob is asked "may"
    When Bob answers "may" with yes
    Then Bob controls 3 tapped lands

  @answered @model-labelled @proves:esper-sentinel
  Scenario: After Bob casts Unholy Strength and Carol casts Giant Spider, Alice has 0 cards in hand
    Given the players are Alice, Bob and Carol
    And it is Bob's precombat main phase
    And Alice controls "Esper Sentinel"
    And Bob controls "Plains", "Swamp"
    And Bob has "Unholy Strength" in hand
    And Carol controls 3 "Plains", 4 "Forest"
    And Carol has "Fountain of Youth", "Giant Spider" in hand
    When Bob casts "Unholy Strength" targeting "Esper Sentinel"
    And the stack resolves
    And Bob answers "may" with yes
    And the game advances to Carol's precombat main phase
    And Carol casts "Fountain of Youth"
    And the stack resolves
    And Carol answers "may" with yes
    And Carol casts "Giant Spider"
    And the stack resolves
    Then Alice has 0 cards in hand

  @answered @model-labelled @proves:esper-sentinel
  Scenario: After Bob casts Reach Through Mists, Alice has 1 cards in hand
    Given it is Bob's precombat main phase
    And Alice controls "Esper Sentinel", "Pearled Unicorn"
    And Bob controls "Mountain", "Plains", "Swamp", "Island"
    And Bob has "Vindicate", "Reach Through Mists" in hand
    When Bob casts "Vindicate" targeting "Pearled Unicorn"
    And Bob casts "Reach Through Mists"
    And the top of the stack resolves
    And the top of the stack resolves
    Then Alice has 1 cards in hand
    And Bob has priority

  @answered @model-labelled @proves:esper-sentinel
  Scenario: After Carol casts Shock targeting Esper Sentinel, Alice has 1 cards in hand
    Given the players are Alice, Bob and Carol
    And it is Bob's precombat main phase
    And Alice controls "Esper Sentinel"
    And Carol controls "Mountain"
    And Carol has "Shock" in hand
    When Carol casts "Shock" targeting "Esper Sentinel"
    And the stack resolves
    Then Alice has 1 cards in hand
