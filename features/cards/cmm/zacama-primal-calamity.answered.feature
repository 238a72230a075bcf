Feature: Zacama, Primal Calamity

  @answered @model-labelled @proves:zacama-primal-calamity
  Scenario: After Alice casts Zacama, Primal Calamity and Alice activates ability 3 of Zacama, Primal Calamity, Alice cannot activate ability 2 of Zacama, Primal Calamity because of cost
    Given Alice controls 7 "Plains", "Mountain", "Dryad Arbor", tapped "Fountain of Youth"
    And Alice has "Zacama, Primal Calamity" in hand
    When Alice casts "Zacama, Primal Calamity"
    And the stack resolves
    Then Alice can activate ability 3 of "Zacama, Primal Calamity"
    And "Zacama, Primal Calamity" has vigilance
    And "Zacama, Primal Calamity" has reach
    And "Zacama, Primal Calamity" has trample
    And "Fountain of Youth" is tapped
    And Alice cannot activate ability 1 of "Zacama, Primal Calamity" targeting "Plains"
    When Alice activates ability 1 of "Zacama, Primal Calamity" targeting "Dryad Arbor"
    And Alice activates ability 3 of "Zacama, Primal Calamity"
    Then Alice can activate ability 2 of "Zacama, Primal Calamity"
    When the stack resolves
    Then Alice cannot activate ability 3 of "Zacama, Primal Calamity" because of cost
    And Alice has 23 life
    And Bob has 20 life
    And Alice cannot activate ability 2 of "Zacama, Primal Calamity" because of cost

  @answered @model-labelled @proves:zacama-primal-calamity
  Scenario: After Alice activates ability 1 of Zacama, Primal Calamity and Alice activates ability 2 of Zacama, Primal Calamity, Alice controls 6 tapped lands
    Given Alice controls "Zacama, Primal Calamity", 3 "Forest", 3 "Mountain"
    And Bob controls "Greed"
    Then Alice can activate ability 2 of "Zacama, Primal Calamity"
    When Alice activates ability 1 of "Zacama, Primal Calamity" targeting "Zacama, Primal Calamity"
    Then Alice cannot activate ability 2 of "Zacama, Primal Calamity" targeting "Zacama, Primal Calamity"
    When Alice activates ability 2 of "Zacama, Primal Calamity" targeting "Greed"
    And the stack resolves
    Then "Zacama, Primal Calamity" has 3 damage
    And Bob has 1 "Greed" in graveyard
    And Alice controls 6 tapped lands

  @answered @model-labelled @proves:zacama-primal-calamity
  Scenario: After Alice casts Zacama, Primal Calamity, Darksteel Citadel is tapped
    Given Alice controls 7 "Plains", "Mountain", "Forest"
    And Alice has "Zacama, Primal Calamity" in hand
    And Bob controls tapped "Darksteel Citadel"
    When Alice casts "Zacama, Primal Calamity"
    And the top of the stack resolves
    And the top of the stack resolves
    Then "Darksteel Citadel" is tapped
