Feature: Tolarian Terror

  @answered @model-labelled @proves:tolarian-terror
  Scenario: After Bob casts Vindicate targeting Tolarian Terror, Bob controls 5 tapped lands
    Given it is Bob's precombat main phase
    And Alice controls "Tolarian Terror"
    And Bob controls 3 "Island", "Plains", "Swamp"
    And Bob has "Vindicate" in hand
    When Bob casts "Vindicate" targeting "Tolarian Terror"
    And the stack resolves
    Then Bob is asked "may"
    When Bob answers "may" with yes
    Then Bob controls 5 tapped lands

  @answered @model-labelled @proves:tolarian-terror
  Scenario: After Alice casts Tolarian Terror, Alice controls 5 tapped lands
    Given Alice controls 5 "Island"
    And Alice has "Tolarian Terror" in hand
    And Alice has "Sacred Nectar", "Shock" in graveyard
    And Bob has "Giant Growth" in graveyard
    Then Alice can cast "Tolarian Terror"
    When Alice casts "Tolarian Terror"
    And the stack resolves
    Then Alice controls 5 tapped lands

  @answered @model-labelled @proves:tolarian-terror
  Scenario: Alice cannot cast Tolarian Terror because of cost
    Given Alice controls 6 "Island"
    And Alice has "Tolarian Terror" in hand
    And Alice has "Pearled Unicorn" in graveyard
    And Bob has "Lava Spike" in graveyard
    Then Alice cannot cast "Tolarian Terror" because of cost
