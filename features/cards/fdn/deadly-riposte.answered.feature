Feature: Deadly Riposte

  @answered @model-labelled @proves:deadly-riposte
  Scenario: After Alice casts Deadly Riposte targeting Hill Giant, Bob has 20 life
    Given Alice controls 2 "Plains", tapped "Seal of Strength"
    And Alice has "Deadly Riposte" in hand
    And Bob controls tapped "Hill Giant", "Craw Wurm"
    Then Alice cannot cast "Deadly Riposte" targeting "Craw Wurm"
    And Alice cannot cast "Deadly Riposte" targeting "Seal of Strength"
    When Alice casts "Deadly Riposte" targeting "Hill Giant"
    And the stack resolves
    Then Alice has 22 life
    And Bob has 1 "Hill Giant" in graveyard
    And Bob has 20 life

  @answered @model-labelled @proves:deadly-riposte
  Scenario: After Alice casts Deadly Riposte targeting Craw Wurm, Alice controls 1 Craw Wurm
    Given Alice controls 2 "Plains", tapped "Craw Wurm"
    And Alice has "Deadly Riposte" in hand
    When Alice casts "Deadly Riposte" targeting "Craw Wurm"
    And the stack resolves
    Then Alice controls 1 "Craw Wurm"
