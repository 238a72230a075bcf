Feature: Burglar Rat

  @answered @model-labelled @proves:burglar-rat
  Scenario: After Alice casts Burglar Rat, Bob has 1 Grizzly Bears in graveyard
    Given the players are Alice, Bob and Carol
    And Alice controls 2 "Swamp"
    And Alice has "Burglar Rat" in hand
    And Bob has "Grizzly Bears" in hand
    And Carol has "Scathe Zombies", "Shock" in hand
    When Alice casts "Burglar Rat"
    And the stack resolves
    Then Carol is asked "discard"
    When Carol answers "discard" with "Scathe Zombies"
    Then Bob has 1 "Grizzly Bears" in graveyard

  @answered @model-labelled @proves:burglar-rat
  Scenario: After Alice casts Burglar Rat, Alice has 1 Memnite in hand
    Given Alice controls 2 "Swamp"
    And Alice has "Burglar Rat", "Memnite" in hand
    When Alice casts "Burglar Rat"
    And the stack resolves
    Then Alice has 1 "Memnite" in hand
