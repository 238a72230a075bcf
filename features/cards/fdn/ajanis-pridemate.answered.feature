Feature: Ajani's Pridemate

  @answered @model-labelled @proves:ajanis-pridemate
  Scenario: After Alice casts Sacred Nectar, Ajani's Pridemate is 3/3
    Given Alice controls "Ajani's Pridemate", 2 "Plains"
    And Alice has "Sacred Nectar" in hand
    When Alice casts "Sacred Nectar"
    And the stack resolves
    Then "Ajani's Pridemate" is 3/3

  @answered @model-labelled @proves:ajanis-pridemate
  Scenario: After Bob casts Lightning Helix targeting Alice, Ajani's Pridemate is 2/2
    Given Alice controls "Ajani's Pridemate"
    And Bob controls "Plains", "Mountain"
    And Bob has "Lightning Helix" in hand
    When Bob casts "Lightning Helix" targeting Alice
    And the stack resolves
    Then "Ajani's Pridemate" is 2/2
