Feature: Honor-Worn Shaku

  @answered @model-labelled @proves:honor-worn-shaku
  Scenario: After Alice taps Honor-Worn Shaku for {C}, Alice has {C} in her mana pool
    Given Alice controls "Honor-Worn Shaku"
    Then Alice can tap "Honor-Worn Shaku" for {C}
    And Alice cannot activate ability 2 of "Honor-Worn Shaku"
    When Alice taps "Honor-Worn Shaku" for {C}
    Then Bob has no mana in his mana pool
    And "Honor-Worn Shaku" is tapped
    And Alice has {C} in her mana pool

  @answered @model-labelled @proves:honor-worn-shaku
  Scenario: After Alice taps Honor-Worn Shaku for {C} and Alice activates ability 2 of Honor-Worn Shaku, Honor-Worn Shaku is untapped
    Given Alice controls "Honor-Worn Shaku", "Isamaru, Hound of Konda"
    Then Alice can activate ability 2 of "Honor-Worn Shaku"
    When Alice taps "Honor-Worn Shaku" for {C}
    And Alice activates ability 2 of "Honor-Worn Shaku"
    And the top of the stack resolves
    Then "Honor-Worn Shaku" is untapped
