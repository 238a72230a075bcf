Feature: Grave Pact

  @answered @model-labelled @proves:grave-pact
  Scenario: After Bob casts Vindicate targeting Savannah Lions, Bob controls 1 Hill Giant
    Given the players are Alice, Bob and Carol
    And it is Bob's precombat main phase
    And Alice controls "Grave Pact", "Savannah Lions"
    And Bob controls "Hill Giant", "Scathe Zombies", 2 "Plains", "Swamp"
    And Bob has "Vindicate" in hand
    And Carol controls "Hill Giant"
    When Bob casts "Vindicate" targeting "Savannah Lions"
    And the stack resolves
    Then Bob is asked "sacrifice"
    And Bob cannot answer "sacrifice" with "Plains"
    When Bob answers "sacrifice" with "Scathe Zombies"
    Then Carol has 1 "Hill Giant" in graveyard
    And Bob controls 1 "Hill Giant"

  @answered @model-labelled @proves:grave-pact
  Scenario: After Alice casts Vindicate targeting Garruk Wildspeaker, Bob controls 1 Scryb Sprites
    Given Alice controls "Grave Pact", "Garruk Wildspeaker", 2 "Plains", "Swamp"
    And Alice has "Vindicate" in hand
    And Bob controls "Scryb Sprites"
    When Alice casts "Vindicate" targeting "Garruk Wildspeaker"
    And the stack resolves
    Then Bob controls 1 "Scryb Sprites"

  @answered @model-labelled @proves:grave-pact
  Scenario: After Alice casts Murder targeting Hill Giant, Bob is asked sacrifice
    Given Alice controls "Grave Pact", "Merfolk of the Pearl Trident", "Ancient Brontodon", "Island", "Hill Giant", 2 "Swamp"
    And Alice has "Murder" in hand
    And Bob controls "Grizzly Bears", "Giant Spider"
    When Alice casts "Murder" targeting "Hill Giant"
    And the stack resolves
    Then Bob is asked "sacrifice"
