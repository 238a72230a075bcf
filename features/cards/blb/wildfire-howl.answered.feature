Feature: Wildfire Howl

  @answered @model-labelled @proves:wildfire-howl
  Scenario: After Alice casts Wildfire Howl using gift targeting Bob, Alice has 0 cards in hand
    Given Alice controls 3 "Mountain", "Fire Elemental"
    And Alice has "Wildfire Howl" in hand
    Then Alice can cast "Wildfire Howl" using gift targeting Bob
    And Alice can cast "Wildfire Howl" using gift targeting "Fire Elemental"
    When Alice casts "Wildfire Howl" using gift targeting Bob
    And the stack resolves
    Then "Fire Elemental" has 2 damage
    And Bob has 1 cards in hand
    And Bob has 19 life
    And Alice has 0 cards in hand

  @answered @model-labelled @proves:wildfire-howl
  Scenario: After Alice casts Wildfire Howl targeting nothing, Alice controls 1 Hill Giant
    Given Alice controls 3 "Mountain", "Hill Giant"
    And Alice has "Wildfire Howl" in hand
    Then Alice can cast "Wildfire Howl" targeting nothing
    When Alice casts "Wildfire Howl" targeting nothing
    And the stack resolves
    Then "Hill Giant" has 2 damage
    And Alice controls 1 "Hill Giant"

  @answered @model-labelled @proves:wildfire-howl
  Scenario: After Alice casts Wildfire Howl using gift targeting Craw Wurm, Jace Beleren has 3 loyalty counters
    Given Alice controls 3 "Mountain"
    And Alice has "Wildfire Howl" in hand
    And Bob controls "Craw Wurm", "Jace Beleren"
    When Alice casts "Wildfire Howl" using gift targeting "Craw Wurm"
    And the stack resolves
    Then "Jace Beleren" has 3 loyalty counters

  @answered @model-labelled @proves:wildfire-howl
  Scenario: After Alice casts Wildfire Howl using gift targeting Gray Ogre, Carol has 0 cards in hand
    Given the players are Alice, Bob and Carol
    And Alice controls 3 "Mountain"
    And Alice has "Wildfire Howl" in hand
    And Bob controls "Gray Ogre"
    When Alice casts "Wildfire Howl" using gift targeting "Gray Ogre"
    And Alice answers "choose" with Bob
    And the stack resolves
    Then Carol has 0 cards in hand

  @answered @model-labelled @proves:wildfire-howl
  Scenario: After Alice casts Wildfire Howl targeting nothing, Jace Beleren has 3 loyalty counters
    Given Alice controls 3 "Mountain"
    And Alice has "Wildfire Howl" in hand
    And Bob controls "Jace Beleren"
    When Alice casts "Wildfire Howl" targeting nothing
    And the stack resolves
    Then "Jace Beleren" has 3 loyalty counters
