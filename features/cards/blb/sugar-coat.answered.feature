Feature: Sugar Coat

  @answered @model-labelled @proves:sugar-coat
  Scenario: After Alice casts Sugar Coat and Alice activates Isamaru, Hound of Konda, Bob has 20 life
    Given Alice controls "Isamaru, Hound of Konda", 5 "Island"
    And Alice has "Sugar Coat" in hand
    Then Alice can cast "Sugar Coat" targeting "Isamaru, Hound of Konda"
    And Alice cannot cast "Sugar Coat" targeting "Island"
    When Alice casts "Sugar Coat" targeting "Isamaru, Hound of Konda"
    And the stack resolves
    Then "Isamaru, Hound of Konda" is an artifact
    And Alice can activate "Isamaru, Hound of Konda"
    And "Sugar Coat" has flash
    And "Isamaru, Hound of Konda" is not white
    When Alice activates "Isamaru, Hound of Konda"
    Then Alice has 1 "Isamaru, Hound of Konda" in graveyard
    When the stack resolves
    Then Alice has 23 life
    And Alice controls 5 tapped lands
    And Bob has 20 life

  @answered @model-labelled @proves:sugar-coat
  Scenario: Fencing Ace does not have double strike
    Given Alice controls "Sugar Coat"
    And Bob controls "Fencing Ace"
    And "Sugar Coat" is attached to "Fencing Ace"
    Then "Fencing Ace" does not have double strike
