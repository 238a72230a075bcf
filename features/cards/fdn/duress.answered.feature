Feature: Duress

  @answered @model-labelled @proves:duress
  Scenario: After Alice casts Duress targeting Carol, Carol has 1 Bonesplitter in graveyard
    Given the players are Alice, Bob and Carol
    And Alice controls "Swamp"
    And Alice has "Duress" in hand
    And Bob has "Jace Beleren" in hand
    And Carol has "Grizzly Bears", "Bonesplitter", "Fountain of Youth" in hand
    Then Alice can cast "Duress" targeting Carol
    And Alice cannot cast "Duress" targeting Alice
    When Alice casts "Duress" targeting Carol
    And the stack resolves
    Then Alice is asked "choose"
    And Alice cannot answer "choose" with "Jace Beleren" in hand
    And Alice cannot answer "choose" with "Grizzly Bears" in hand
    When Alice answers "choose" with "Bonesplitter"
    Then "Grizzly Bears" was revealed
    And "Jace Beleren" was not revealed
    And Carol has 1 "Bonesplitter" in graveyard

  @answered @model-labelled @proves:duress
  Scenario: After Alice casts Duress targeting Bob, Bob has 1 Swamp in hand
    Given Alice controls "Swamp"
    And Alice has "Duress" in hand
    And Bob has "Swamp" in hand
    When Alice casts "Duress" targeting Bob
    And the stack resolves
    Then Bob has 1 "Swamp" in hand

  @answered @model-labelled @proves:duress
  Scenario: After Alice casts Duress targeting Bob, Alice has priority
    Given Alice controls "Swamp"
    And Alice has "Duress" in hand
    And Bob has "Greed", "Sacred Nectar" in hand
    When Alice casts "Duress" targeting Bob
    And the stack resolves
    And Alice answers "choose" with "Greed"
    Then Alice has priority
