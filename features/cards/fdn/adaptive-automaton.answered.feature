Feature: Adaptive Automaton

  @answered @model-labelled @proves:adaptive-automaton
  Scenario: After Alice casts Adaptive Automaton, Craw Wurm is 6/4
    Given Alice controls 3 "Forest", "Craw Wurm", "Scryb Sprites"
    And Alice has "Adaptive Automaton" in hand
    When Alice casts "Adaptive Automaton"
    And the stack resolves
    Then Alice is asked "type"
    When Alice answers "type" with "Faerie"
    Then "Scryb Sprites" is 2/2
    And "Adaptive Automaton" is a Faerie
    And "Adaptive Automaton" is 2/2
    And "Craw Wurm" is 6/4

  @answered @model-labelled @proves:adaptive-automaton
  Scenario: Alice is asked type
    Given Alice controls "Adaptive Automaton"
    Then Alice is asked "type"

  @answered @model-labelled @proves:adaptive-automaton
  Scenario: After Alice casts Adaptive Automaton, Gray Ogre is 2/2
    Given Alice controls 3 "Forest"
    And Alice has "Adaptive Automaton" in hand
    And Bob controls "Gray Ogre"
    When Alice casts "Adaptive Automaton"
    And the stack resolves
    And Alice answers "type" with "Ogre"
    Then "Gray Ogre" is 2/2

  @answered @model-labelled @proves:adaptive-automaton
  Scenario: After Alice casts Adaptive Automaton, Alice has priority
    Given Alice controls 3 "Forest"
    And Alice has "Adaptive Automaton" in hand
    When Alice casts "Adaptive Automaton"
    And the stack resolves
    And Alice answers "type" with "Merfolk"
    Then Alice has priority
