Feature: Bigfin Bouncer

  @answered @model-labelled @proves:bigfin-bouncer
  Scenario: After Alice casts Bigfin Bouncer, Bob has 1 Grizzly Bears in hand
    Given the players are Alice, Bob and Carol
    And Alice controls 4 "Island"
    And Alice has "Bigfin Bouncer" in hand
    And Bob controls "Grizzly Bears"
    And Carol controls "Craw Wurm"
    When Alice casts "Bigfin Bouncer"
    And the stack resolves
    Then Alice is asked "target"
    And Alice cannot answer "target" with "Bigfin Bouncer"
    When Alice answers "target" with "Grizzly Bears"
    Then Bob has 1 "Grizzly Bears" in hand

  @answered @model-labelled @proves:bigfin-bouncer
  Scenario: After Alice casts Bigfin Bouncer, Bob controls 1 Circle of Protection: Red
    Given Alice controls 4 "Island"
    And Alice has "Bigfin Bouncer" in hand
    And Bob controls "Circle of Protection: Red"
    When Alice casts "Bigfin Bouncer"
    And the stack resolves
    Then Bob controls 1 "Circle of Protection: Red"
