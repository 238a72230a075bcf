Feature: Garna, Bloodfist of Keld

  @answered @model-labelled @proves:garna-bloodfist-of-keld
  Scenario: After Bob casts Vindicate targeting Garruk Wildspeaker, Bob has 20 life
    Given it is Bob's precombat main phase
    And Alice controls "Garna, Bloodfist of Keld", "Garruk Wildspeaker"
    And Bob controls 2 "Plains", "Swamp"
    And Bob has "Vindicate" in hand
    When Bob casts "Vindicate" targeting "Garruk Wildspeaker"
    And the stack resolves
    Then Bob has 20 life

  @answered @model-labelled @proves:garna-bloodfist-of-keld
  Scenario: After Alice casts Murder targeting Garna, Bloodfist of Keld, Bob has 20 life
    Given Alice controls "Garna, Bloodfist of Keld", 3 "Swamp"
    And Alice has "Murder" in hand
    When Alice casts "Murder" targeting "Garna, Bloodfist of Keld"
    And the stack resolves
    Then Bob has 20 life

  @answered @model-labelled @proves:garna-bloodfist-of-keld
  Scenario: After Alice casts Murder targeting Vault Skirge, Alice has 20 life
    Given Alice controls "Garna, Bloodfist of Keld", "Vault Skirge", 3 "Swamp"
    And Alice has "Murder" in hand
    When Alice casts "Murder" targeting "Vault Skirge"
    And the stack resolves
    Then Alice has 20 life
