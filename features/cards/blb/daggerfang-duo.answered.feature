Feature: Daggerfang Duo

  @answered @model-labelled @proves:daggerfang-duo
  Scenario: After Alice casts Daggerfang Duo, Bob has 0 cards in graveyard
    Given Alice controls 3 "Swamp"
    And Alice has "Daggerfang Duo" in hand
    When Alice casts "Daggerfang Duo"
    And the stack resolves
    Then Alice is asked "may"
    When Alice answers "may" with yes
    Then Alice has 2 cards in graveyard
    And "Daggerfang Duo" has deathtouch
    And Bob has 0 cards in graveyard

  @answered @model-labelled @proves:daggerfang-duo
  Scenario: After Alice casts Daggerfang Duo, Alice has priority
    Given Alice controls 3 "Swamp"
    And Alice has "Daggerfang Duo" in hand
    When Alice casts "Daggerfang Duo"
    And the stack resolves
    And Alice answers "may" with yes
    Then Alice has priority
