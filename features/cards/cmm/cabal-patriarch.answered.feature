Feature: Cabal Patriarch

  @answered @model-labelled @proves:cabal-patriarch
  Scenario: After Alice activates ability 1 of Cabal Patriarch and Alice activates ability 2 of Cabal Patriarch, Alice controls 3 tapped lands
    Given Alice controls "Cabal Patriarch", 3 "Swamp", "Hill Giant", "Scathe Zombies"
    Then Alice can activate ability 1 of "Cabal Patriarch"
    And Alice cannot activate ability 2 of "Cabal Patriarch"
    And Alice cannot activate ability 1 of "Cabal Patriarch" targeting "Swamp"
    And Alice can activate ability 1 of "Cabal Patriarch" targeting "Scathe Zombies"
    When Alice activates ability 1 of "Cabal Patriarch" targeting "Cabal Patriarch"
    Then Alice is asked "sacrifice"
    And Alice cannot answer "sacrifice" with "Swamp"
    When Alice answers "sacrifice" with "Scathe Zombies"
    Then Alice cannot activate ability 2 of "Cabal Patriarch" because of cost
    When the stack resolves
    Then "Cabal Patriarch" is 3/3
    And Alice controls 3 tapped lands
    When the game advances to Alice's upkeep
    Then Alice can activate ability 2 of "Cabal Patriarch"
    And "Cabal Patriarch" is 5/5
    And Alice cannot activate ability 2 of "Cabal Patriarch" targeting "Swamp"
    When Alice activates ability 2 of "Cabal Patriarch" targeting "Hill Giant"
    And the stack resolves
    Then "Hill Giant" is 1/1
    And Alice controls 1 "Hill Giant"
    And Alice controls 3 tapped lands

  @answered @model-labelled @proves:cabal-patriarch
  Scenario: After Alice activates ability 2 of Cabal Patriarch targeting Hill Giant, Hill Giant is 3/3 by Bob's upkeep
    Given Alice controls "Cabal Patriarch", 3 "Swamp", "Hill Giant"
    And Alice has "Grizzly Bears" in graveyard
    Then Alice can activate ability 1 of "Cabal Patriarch"
    When Alice activates ability 2 of "Cabal Patriarch" targeting "Hill Giant"
    And the game advances to Bob's upkeep
    Then "Hill Giant" is 3/3

  @answered @model-labelled @proves:cabal-patriarch
  Scenario: Alice cannot activate ability 2 of Cabal Patriarch
    Given Alice controls "Cabal Patriarch", 3 "Swamp"
    And Alice has "Firdoch Core" in graveyard
    Then Alice cannot activate ability 2 of "Cabal Patriarch"
