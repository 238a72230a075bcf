Feature: Hero's Downfall

  @answered @model-labelled @proves:heros-downfall
  Scenario: After Alice casts Hero's Downfall targeting Garruk Wildspeaker, Alice has 1 Garruk Wildspeaker in graveyard
    Given Alice controls 3 "Swamp", "Garruk Wildspeaker", "Craw Wurm"
    And Alice has "Hero's Downfall" in hand
    Then Alice cannot cast "Hero's Downfall" targeting "Swamp"
    And Alice can cast "Hero's Downfall" targeting "Craw Wurm"
    And Alice can cast "Hero's Downfall" targeting "Garruk Wildspeaker"
    When Alice casts "Hero's Downfall" targeting "Garruk Wildspeaker"
    And the top of the stack resolves
    Then Alice has 1 "Garruk Wildspeaker" in graveyard
