Feature: Driftgloom Coyote

  @answered @model-labelled @proves:driftgloom-coyote
  Scenario: After Alice casts Driftgloom Coyote and Bob casts Utter End, Bob controls 1 Grizzly Bears
    Given Alice controls 5 "Plains"
    And Alice has "Driftgloom Coyote" in hand
    And Bob controls "Ancient Brontodon", "Grizzly Bears", 3 "Plains", "Swamp"
    And Bob has "Utter End" in hand
    When Alice casts "Driftgloom Coyote"
    And the stack resolves
    Then Alice is asked "target"
    And Alice cannot answer "target" with Bob's "Plains"
    And Alice cannot answer "target" with "Driftgloom Coyote"
    When Alice answers "target" with "Grizzly Bears"
    Then "Driftgloom Coyote" is 4/5
    And Bob has 1 "Grizzly Bears" in exile
    When Bob casts "Utter End" targeting "Driftgloom Coyote"
    And the stack resolves
    Then Bob controls 1 "Grizzly Bears"

  @answered @model-labelled @proves:driftgloom-coyote
  Scenario: After Alice casts Driftgloom Coyote, Driftgloom Coyote is 3/4
    Given Alice controls 5 "Plains"
    And Alice has "Driftgloom Coyote" in hand
    And Bob controls "Hill Giant"
    When Alice casts "Driftgloom Coyote"
    And the stack resolves
    Then "Driftgloom Coyote" is 3/4

  @answered @model-labelled @proves:driftgloom-coyote
  Scenario: After Alice casts Driftgloom Coyote, Bob has 1 Scathe Zombies in exile
    Given the players are Alice, Bob and Carol
    And Alice controls 5 "Plains"
    And Alice has "Driftgloom Coyote" in hand
    And Bob controls "Scathe Zombies"
    When Alice casts "Driftgloom Coyote"
    And the stack resolves
    Then Bob has 1 "Scathe Zombies" in exile

  @answered @model-labelled @proves:driftgloom-coyote
  Scenario: After Alice casts Driftgloom Coyote, Driftgloom Coyote is 4/5
    Given Alice controls 5 "Plains"
    And Alice has "Driftgloom Coyote" in hand
    And Bob controls "Nyxborn Courser"
    When Alice casts "Driftgloom Coyote"
    And the stack resolves
    Then "Driftgloom Coyote" is 4/5
