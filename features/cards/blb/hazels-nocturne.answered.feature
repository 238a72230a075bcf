Feature: Hazel's Nocturne

  @answered @model-labelled @proves:hazels-nocturne
  Scenario: After Alice casts Hazel's Nocturne targeting Alice's Grizzly Bears in graveyard, Hill Giant in graveyard, Alice has 1 Grizzly Bears in hand
    Given Alice controls 4 "Swamp"
    And Alice has "Hazel's Nocturne" in hand
    And Alice has "Grizzly Bears", 2 "Hill Giant" in graveyard
    And Bob has "Grizzly Bears" in graveyard
    Then Alice can cast "Hazel's Nocturne" targeting Alice's "Grizzly Bears" in graveyard, "Hill Giant" in graveyard
    And Alice can cast "Hazel's Nocturne" targeting Alice's "Grizzly Bears" in graveyard
    And Alice cannot cast "Hazel's Nocturne" targeting Bob's "Grizzly Bears" in graveyard
    And Alice cannot cast "Hazel's Nocturne" targeting Alice's "Grizzly Bears" in graveyard, "Hill Giant" in graveyard, "Hill Giant" in graveyard
    When Alice casts "Hazel's Nocturne" targeting Alice's "Grizzly Bears" in graveyard, "Hill Giant" in graveyard
    And the stack resolves
    Then Bob has 18 life
    And Alice has 22 life
    And Alice has 1 "Grizzly Bears" in hand

  @answered @model-labelled @proves:hazels-nocturne
  Scenario: After Alice casts Hazel's Nocturne targeting Grizzly Bears in graveyard, Bob has 18 life
    Given the players are Alice, Bob and Carol
    And Alice controls 4 "Swamp"
    And Alice has "Hazel's Nocturne" in hand
    And Alice has "Tundra", "Grizzly Bears" in graveyard
    Then Alice cannot cast "Hazel's Nocturne" targeting "Tundra" in graveyard
    When Alice casts "Hazel's Nocturne" targeting "Grizzly Bears" in graveyard
    And the stack resolves
    Then Carol has 18 life
    And Bob has 18 life
