Feature: Starfield Mystic

  @answered @model-labelled @proves:starfield-mystic
  Scenario: After Alice casts Vindicate targeting Unholy Strength, Alice controls 3 tapped lands
    Given Alice controls "Starfield Mystic", "Unholy Strength", 2 "Plains", "Swamp"
    And Alice has "Vindicate" in hand
    And Bob controls "Craw Wurm"
    And "Unholy Strength" is attached to "Craw Wurm"
    When Alice casts "Vindicate" targeting "Unholy Strength"
    And the stack resolves
    Then "Starfield Mystic" is 3/3
    And Alice controls 3 tapped lands

  @answered @model-labelled @proves:starfield-mystic
  Scenario: After Alice casts Greed, Alice controls 3 tapped lands
    Given Alice controls "Starfield Mystic", 4 "Swamp"
    And Alice has "Greed" in hand
    When Alice casts "Greed"
    And the stack resolves
    Then Alice controls 3 tapped lands

  @answered @model-labelled @proves:starfield-mystic
  Scenario: After Alice casts Vindicate targeting Jace Beleren, Starfield Mystic is 2/2
    Given Alice controls "Starfield Mystic", "Jace Beleren", 2 "Plains", "Swamp"
    And Alice has "Vindicate" in hand
    When Alice casts "Vindicate" targeting "Jace Beleren"
    And the stack resolves
    Then "Starfield Mystic" is 2/2

  @answered @model-labelled @proves:starfield-mystic
  Scenario: After Bob casts Greed, Bob cannot activate Greed because of cost
    Given Alice controls "Starfield Mystic", "Swamp", "Circle of Protection: Red"
    And Bob controls 4 "Swamp"
    And Bob has "Greed" in hand
    When Alice activates "Circle of Protection: Red"
    Then Alice cannot activate "Circle of Protection: Red" because of cost
    When the game advances to Bob's precombat main phase
    And Bob casts "Greed"
    And the stack resolves
    Then Bob cannot activate "Greed" because of cost

  @answered @model-labelled @proves:starfield-mystic
  Scenario: After Bob casts Vindicate targeting Unholy Strength, Starfield Mystic is 2/2
    Given it is Bob's precombat main phase
    And Alice controls "Starfield Mystic"
    And Bob controls "Unholy Strength", 2 "Plains", "Swamp"
    And Bob has "Vindicate" in hand
    And "Unholy Strength" is attached to "Starfield Mystic"
    When Bob casts "Vindicate" targeting "Unholy Strength"
    And the stack resolves
    Then "Starfield Mystic" is 2/2
