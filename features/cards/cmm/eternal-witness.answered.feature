Feature: Eternal Witness

  @answered @model-labelled @proves:eternal-witness
  Scenario: After Alice casts Eternal Witness, Alice has 1 Savannah Lions in hand
    Given Alice controls 3 "Forest"
    And Alice has "Eternal Witness" in hand
    And Alice has "Savannah Lions" in graveyard
    And Bob has "Ancient Brontodon" in graveyard
    When Alice casts "Eternal Witness"
    And the stack resolves
    Then Alice is asked "may"
    When Alice answers "may" with yes
    Then Alice has 1 "Savannah Lions" in hand

  @answered @model-labelled @proves:eternal-witness
  Scenario: After Alice casts Eternal Witness, Alice has priority
    Given Alice controls 3 "Forest"
    And Alice has "Eternal Witness" in hand
    And Alice has "Plains" in graveyard
    When Alice casts "Eternal Witness"
    And the stack resolves
    And Alice answers "may" with no
    Then Alice has priority
