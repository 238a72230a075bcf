Feature: Thistledown Players

  @answered @model-labelled @proves:thistledown-players
  Scenario: After Alice attacks with Thistledown Players, Obsianus Golem, Grizzly Bears is untapped
    Given Alice controls "Thistledown Players", tapped "Grizzly Bears", "Obsianus Golem"
    When Alice attacks with "Thistledown Players", "Obsianus Golem"
    Then Alice is asked "target"
    When Alice answers "target" with "Grizzly Bears"
    And the stack resolves
    Then "Grizzly Bears" is untapped

  @answered @model-labelled @proves:thistledown-players
  Scenario: After Alice casts Thistledown Players and Alice attacks with Thistledown Players, Alice cannot answer target with Plains
    Given Alice controls 3 "Plains"
    And Alice has "Thistledown Players" in hand
    And Bob controls "Hill Giant"
    When Alice casts "Thistledown Players"
    And the game advances to Alice's upkeep
    And Alice attacks with "Thistledown Players"
    Then Alice cannot answer "target" with "Plains"
