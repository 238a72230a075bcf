Feature: Fungal Plots

  @answered @model-labelled @proves:fungal-plots
  Scenario: After Alice casts Fungal Plots and Alice activates ability 1 of Fungal Plots, Bob has 0 cards in hand
    Given Alice controls 4 "Forest", "Saproling Token of Sprout", 2 "Firdoch Core"
    And Alice has "Fungal Plots" in hand
    And Alice has "Craw Wurm" in graveyard
    When Alice casts "Fungal Plots"
    And the stack resolves
    Then Alice can activate ability 1 of "Fungal Plots"
    When Alice activates ability 2 of "Fungal Plots"
    Then Alice is asked "sacrifice"
    And Alice cannot answer "sacrifice" with Alice's tapped "Forest", Alice's tapped "Forest"
    And Alice can answer "sacrifice" with "Saproling Token", "Firdoch Core"
    When Alice answers "sacrifice" with "Saproling Token", "Firdoch Core"
    And Alice activates ability 1 of "Fungal Plots"
    Then Alice has 1 "Craw Wurm" in exile
    When the stack resolves
    Then Alice controls 1 "Saproling Token"
    And Alice has 22 life
    And "Saproling Token" is 1/1
    And Alice has 1 cards in hand
    And "Firdoch Core" is untapped
    And "Saproling Token" is green
    And Alice controls 4 tapped lands
    And Bob controls no "Saproling Token"
    And Bob has 20 life
    And Bob has 0 cards in hand

  @answered @model-labelled @proves:fungal-plots
  Scenario: After Alice activates ability 2 of Fungal Plots, Alice cannot activate ability 1 of Fungal Plots
    Given Alice controls "Fungal Plots", 2 "Forest", 2 "Firdoch Core"
    When Alice activates ability 2 of "Fungal Plots"
    Then Alice cannot activate ability 1 of "Fungal Plots"
