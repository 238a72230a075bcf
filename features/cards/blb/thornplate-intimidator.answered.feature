Feature: Thornplate Intimidator

  @answered @model-labelled @proves:thornplate-intimidator
  Scenario: After Alice casts Thornplate Intimidator using offspring, Alice controls 7 tapped lands
    Given the players are Alice, Bob and Carol
    And Alice controls 7 "Swamp"
    And Alice has "Thornplate Intimidator" in hand
    And Carol has "Air Elemental" in hand
    Then Alice can cast "Thornplate Intimidator" using offspring
    When Alice casts "Thornplate Intimidator" using offspring
    And the stack resolves
    Then Alice is asked "order-triggers"
    When Alice answers "order-triggers" with "Thornplate Intimidator", "Thornplate Intimidator"
    Then Alice is asked "target"
    And Alice cannot answer "target" with Alice
    When Alice answers "target" with Carol
    And Alice answers "target" with Carol
    Then Carol is asked "may"
    When Carol answers "may" with yes
    Then Carol has 17 life
    And Bob has 20 life
    And Alice controls 7 tapped lands

  @answered @model-labelled @proves:thornplate-intimidator
  Scenario: After Alice casts Thornplate Intimidator using offspring, Bob cannot answer sacrifice with Island
    Given Alice controls 7 "Swamp"
    And Alice has "Thornplate Intimidator" in hand
    And Bob controls "Island", "Hill Giant", "Savannah Lions"
    And Bob has "Grizzly Bears" in hand
    When Alice casts "Thornplate Intimidator" using offspring
    And the stack resolves
    And Alice answers "order-triggers" with "Thornplate Intimidator", "Thornplate Intimidator"
    And Bob answers "may" with yes
    Then Bob is asked "mode"
    When Bob answers "mode" with 2
    And Bob answers "discard" with "Grizzly Bears"
    And Bob answers "may" with yes
    Then Bob is asked "sacrifice"
    And Bob cannot answer "sacrifice" with "Island"
