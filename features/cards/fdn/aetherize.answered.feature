Feature: Aetherize

  @answered @model-labelled @proves:aetherize
  Scenario: After Alice casts Aetherize, Alice has 1 cards in hand
    Given Alice controls 4 "Island", "Scathe Zombies", "Savannah Lions"
    And Alice has "Aetherize" in hand
    When Alice attacks with "Savannah Lions"
    And Alice casts "Aetherize"
    And the stack resolves
    Then Alice has 1 cards in hand
