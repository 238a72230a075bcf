Feature: Wretched Confluence

  @answered @model-labelled @proves:wretched-confluence
  Scenario: After Alice casts Wretched Confluence, Hill Giant is 3/3 by Bob's upkeep
    Given the players are Alice, Bob and Carol
    And Alice controls 5 "Swamp"
    And Alice has "Wretched Confluence" in hand
    And Bob controls "Savannah Lions"
    And Carol controls "Hill Giant"
    Then Alice can cast "Wretched Confluence"
    When Alice casts "Wretched Confluence"
    Then Alice can answer "mode" with 2, 1, 1
    When Alice answers "mode" with 2, 1, 1
    Then Alice can answer "target" with Alice
    When Alice answers "target" with Carol
    And Alice answers "target" with Bob
    Then Alice cannot answer "target" with "Swamp"
    When Alice answers "target" with "Hill Giant"
    And the stack resolves
    Then Bob has 19 life
    And Bob has 1 cards in hand
    And "Hill Giant" is 1/1
    And Carol controls 1 "Hill Giant"
    When the game advances to Bob's upkeep
    Then "Hill Giant" is 3/3

  @answered @model-labelled @proves:wretched-confluence
  Scenario: After Alice casts Wretched Confluence, Alice has 1 Scathe Zombies in hand
    Given Alice controls 5 "Swamp", "Scathe Zombies"
    And Alice has "Wretched Confluence" in hand
    And Alice has "Scathe Zombies", "Savannah Lions" in graveyard
    And Bob has "Grizzly Bears" in graveyard
    When Alice casts "Wretched Confluence"
    Then Alice can answer "mode" with 2, 3, 2
    When Alice answers "mode" with 2, 3, 2
    Then Alice is asked "target"
    And Alice cannot answer "target" with "Grizzly Bears" in graveyard
    When Alice answers "target" with Alice's "Scathe Zombies" in graveyard
    And the stack resolves
    Then Alice has 1 "Scathe Zombies" in hand
