Feature: Arcanis the Omnipotent

  @answered @model-labelled @proves:arcanis-the-omnipotent
  Scenario: After Alice activates ability 1 of Arcanis the Omnipotent and Alice activates ability 2 of Arcanis the Omnipotent, Bob has 0 cards in hand
    Given Alice controls "Arcanis the Omnipotent", 4 "Island"
    Then Alice can activate ability 2 of "Arcanis the Omnipotent"
    When Alice activates ability 1 of "Arcanis the Omnipotent"
    Then "Arcanis the Omnipotent" is tapped
    When Alice activates ability 2 of "Arcanis the Omnipotent"
    And the stack resolves
    Then Alice has 4 cards in hand
    And Alice controls 4 tapped lands
    And Bob has 0 cards in hand
