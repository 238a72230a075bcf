Feature: Lifecreed Duo

  @answered @model-labelled @proves:lifecreed-duo
  Scenario: After Alice casts Lifecreed Duo and Alice casts Savannah Lions, Bob has 20 life
    Given Alice controls 3 "Plains"
    And Alice has "Lifecreed Duo", "Savannah Lions" in hand
    When Alice casts "Lifecreed Duo"
    And the stack resolves
    Then "Lifecreed Duo" has flying
    When Alice casts "Savannah Lions"
    And the stack resolves
    Then Alice has 21 life
    And Bob has 20 life

  @answered @model-labelled @proves:lifecreed-duo
  Scenario: After Alice casts Greed, Alice has 20 life
    Given Alice controls "Lifecreed Duo", 4 "Swamp"
    And Alice has "Greed" in hand
    When Alice casts "Greed"
    And the stack resolves
    Then Alice has 20 life

  @answered @model-labelled @proves:lifecreed-duo
  Scenario: After Bob casts Raise the Alarm, Alice has 20 life
    Given Alice controls "Lifecreed Duo"
    And Bob controls 2 "Plains"
    And Bob has "Raise the Alarm" in hand
    When Bob casts "Raise the Alarm"
    And the stack resolves
    Then Alice has 20 life
