Feature: Osteomancer Adept

  @proves:osteomancer-adept
  Scenario: A land creature can't be played from the graveyard
    Given Alice controls "Osteomancer Adept", "Food Token of Bake into a Pie"
    And Alice has "Dryad Arbor" in graveyard
    When Alice activates "Osteomancer Adept"
    And the stack resolves
    Then Alice cannot play "Dryad Arbor" in graveyard
