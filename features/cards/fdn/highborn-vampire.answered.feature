Feature: Highborn Vampire

  @answered @model-labelled @proves:highborn-vampire
  Scenario: After Alice casts Highborn Vampire, Alice controls 1 Highborn Vampire
    Given Alice controls 4 "Swamp"
    And Alice has "Highborn Vampire" in hand
    When Alice casts "Highborn Vampire"
    And the stack resolves
    Then Alice controls 1 "Highborn Vampire"
