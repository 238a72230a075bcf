Feature: Dazzling Angel

  @answered @model-labelled @proves:dazzling-angel
  Scenario: After Alice casts Dazzling Angel and Alice casts Merfolk of the Pearl Trident, Bob has 20 life
    Given Alice controls 3 "Plains", "Island"
    And Alice has "Dazzling Angel", "Merfolk of the Pearl Trident" in hand
    When Alice casts "Dazzling Angel"
    And the stack resolves
    Then "Dazzling Angel" has flying
    When Alice casts "Merfolk of the Pearl Trident"
    And the stack resolves
    Then Alice has 21 life
    And Bob has 20 life

  @answered @model-labelled @proves:dazzling-angel
  Scenario: After Bob casts Raise the Alarm, Alice has 20 life
    Given Alice controls "Dazzling Angel"
    And Bob controls 2 "Plains"
    And Bob has "Raise the Alarm" in hand
    When Bob casts "Raise the Alarm"
    And the stack resolves
    Then Alice has 20 life

  @answered @model-labelled @proves:dazzling-angel
  Scenario: After Alice casts Jace Beleren, Alice has 20 life
    Given Alice controls "Dazzling Angel", "Plains", 2 "Island"
    And Alice has "Jace Beleren" in hand
    When Alice casts "Jace Beleren"
    And the stack resolves
    Then Alice has 20 life
