Feature: Pelakka Wurm

  @answered @model-labelled @proves:pelakka-wurm
  Scenario: After Alice casts Pelakka Wurm and Alice casts Murder, Bob has 0 cards in hand
    Given Alice controls 7 "Forest", 3 "Swamp"
    And Alice has "Pelakka Wurm", "Murder" in hand
    When Alice casts "Pelakka Wurm"
    And the stack resolves
    Then Alice has 27 life
    And "Pelakka Wurm" has trample
    And Bob has 20 life
    When Alice casts "Murder" targeting "Pelakka Wurm"
    And the stack resolves
    Then Alice has 1 cards in hand
    And Bob has 0 cards in hand
