Feature: Ghostly Flicker

  @answered @model-labelled @proves:ghostly-flicker
  Scenario: After Alice casts Ghostly Flicker targeting Island, Craw Wurm, Alice controls 2 tapped lands
    Given Alice controls 3 "Island", "Fountain of Youth", "Craw Wurm"
    And Alice has "Ghostly Flicker" in hand
    And Bob controls "Obsianus Golem", "Forest"
    Then Alice can cast "Ghostly Flicker" targeting "Island", "Craw Wurm"
    And Alice cannot cast "Ghostly Flicker" targeting "Island", "Obsianus Golem"
    And Alice can cast "Ghostly Flicker" targeting "Island", "Fountain of Youth"
    And Alice cannot cast "Ghostly Flicker" targeting "Island", "Forest"
    When Alice casts "Ghostly Flicker" targeting "Island", "Craw Wurm"
    And the stack resolves
    Then Alice controls 3 "Island"
    And Alice controls 2 tapped lands

  @answered @model-labelled @proves:ghostly-flicker
  Scenario: Alice cannot cast Ghostly Flicker targeting Island, Jace Beleren
    Given Alice controls 3 "Island", "Jace Beleren"
    And Alice has "Ghostly Flicker" in hand
    Then Alice cannot cast "Ghostly Flicker" targeting "Island", "Jace Beleren"

  @answered @model-labelled @proves:ghostly-flicker
  Scenario: After Alice casts Ghostly Flicker targeting Island, Ornithopter, Alice controls 1 Ornithopter
    Given Alice controls 3 "Island", "Ornithopter"
    And Alice has "Ghostly Flicker" in hand
    And "Ornithopter" is owned by Bob
    When Alice casts "Ghostly Flicker" targeting "Island", "Ornithopter"
    And the stack resolves
    Then Alice controls 1 "Ornithopter"

  @answered @model-labelled @proves:ghostly-flicker
  Scenario: After Alice casts Ghostly Flicker targeting Island, Hill Giant, Alice has 20 life
    Given Alice controls 3 "Island", "Hill Giant", "Dingus Egg"
    And Alice has "Ghostly Flicker" in hand
    When Alice casts "Ghostly Flicker" targeting "Island", "Hill Giant"
    And the stack resolves
    Then Alice has 20 life
