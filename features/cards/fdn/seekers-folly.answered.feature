Feature: Seeker's Folly

  @answered @model-labelled @proves:seekers-folly
  Scenario: After Alice casts Seeker's Folly choosing mode 2, Grizzly Bears is 2/2 by Alice's precombat main phase
    Given the players are Alice, Bob and Carol
    And Alice controls 3 "Swamp", "Savannah Lions"
    And Alice has "Seeker's Folly" in hand
    And Bob controls "Grizzly Bears"
    And Carol controls "Hill Giant"
    Then Alice can cast "Seeker's Folly" choosing mode 2
    And Alice can cast "Seeker's Folly" choosing mode 1
    When Alice casts "Seeker's Folly" choosing mode 2
    And the stack resolves
    Then "Hill Giant" is 2/2
    And Alice controls 1 "Savannah Lions"
    And "Grizzly Bears" is 1/1
    When the game advances to Alice's precombat main phase
    Then "Grizzly Bears" is 2/2

  @answered @model-labelled @proves:seekers-folly
  Scenario: After Alice casts Seeker's Folly choosing mode 1 targeting Bob, Alice has 1 Scathe Zombies in hand
    Given Alice controls 3 "Swamp"
    And Alice has "Seeker's Folly", "Scathe Zombies" in hand
    And Bob has "Air Elemental", 2 "Savannah Lions" in hand
    Then Alice cannot cast "Seeker's Folly" choosing mode 1 targeting Alice
    And Alice can cast "Seeker's Folly" choosing mode 1 targeting Bob
    When Alice casts "Seeker's Folly" choosing mode 1 targeting Bob
    And the stack resolves
    Then Bob is asked "discard"
    And Bob can answer "discard" with "Air Elemental" in hand, "Savannah Lions" in hand
    When Bob answers "discard" with "Air Elemental", "Savannah Lions"
    Then Bob has 1 "Savannah Lions" in hand
    And Alice has 1 "Scathe Zombies" in hand

  @answered @model-labelled @proves:seekers-folly
  Scenario: After Alice casts Seeker's Folly choosing mode 1 targeting Carol, Bob has 1 Hill Giant in hand
    Given the players are Alice, Bob and Carol
    And Alice controls 3 "Swamp"
    And Alice has "Seeker's Folly" in hand
    And Bob has "Hill Giant" in hand
    When Alice casts "Seeker's Folly" choosing mode 1 targeting Carol
    And the stack resolves
    Then Bob has 1 "Hill Giant" in hand

  @answered @model-labelled @proves:seekers-folly
  Scenario: After Alice casts Seeker's Folly choosing mode 2 and Alice casts Animate Land, Darksteel Citadel is 3/3
    Given Alice controls 3 "Swamp", "Forest"
    And Alice has "Seeker's Folly", "Animate Land" in hand
    And Bob controls "Darksteel Citadel"
    When Alice casts "Seeker's Folly" choosing mode 2
    And the stack resolves
    And Alice casts "Animate Land" targeting "Darksteel Citadel"
    And the stack resolves
    Then "Darksteel Citadel" is 3/3
