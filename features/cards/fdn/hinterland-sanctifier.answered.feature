Feature: Hinterland Sanctifier

  @answered @model-labelled @proves:hinterland-sanctifier
  Scenario: After Alice casts Hinterland Sanctifier and Alice casts Pearled Unicorn, Bob has 20 life
    Given Alice controls 4 "Plains"
    And Alice has "Hinterland Sanctifier", "Pearled Unicorn" in hand
    When Alice casts "Hinterland Sanctifier"
    And the stack resolves
    And Alice casts "Pearled Unicorn"
    And the stack resolves
    Then Alice has 21 life
    And Bob has 20 life

  @answered @model-labelled @proves:hinterland-sanctifier
  Scenario: After Alice casts Circle of Protection: Red, Alice has 20 life
    Given Alice controls "Hinterland Sanctifier", 2 "Plains"
    And Alice has "Circle of Protection: Red" in hand
    When Alice casts "Circle of Protection: Red"
    And the stack resolves
    Then Alice has 20 life

  @answered @model-labelled @proves:hinterland-sanctifier
  Scenario: After Bob casts Savannah Lions, Alice has 20 life
    Given it is Bob's precombat main phase
    And Alice controls "Hinterland Sanctifier"
    And Bob controls "Plains"
    And Bob has "Savannah Lions" in hand
    When Bob casts "Savannah Lions"
    And the stack resolves
    Then Alice has 20 life
