Feature: Vren, the Relentless

  @answered @model-labelled @proves:vren-the-relentless
  Scenario: After Bob activates Claws of Gix, Bob controls no Rat Token by Alice's end step
    Given it is Bob's precombat main phase
    And Alice controls "Vren, the Relentless", "Sky Skiff", "Gutter Skulk"
    And Bob controls 3 "Firdoch Core", "Savannah Lions", "Claws of Gix"
    Then "Vren, the Relentless" has ward {2}
    When Bob activates "Claws of Gix"
    And Bob answers "sacrifice" with "Savannah Lions"
    And the game advances to Alice's end step
    And the stack resolves
    Then Alice's "Rat Token" is 3/3
    And Alice controls 1 "Rat Token"
    And Alice's "Rat Token" is black
    And Bob controls no "Rat Token"

  @answered @model-labelled @proves:vren-the-relentless
  Scenario: After Alice casts Utter End targeting Hill Giant, Alice controls no Rat Token by Bob's end step
    Given Alice controls "Vren, the Relentless", "Firdoch Core", "Hill Giant", 3 "Plains"
    And Alice has "Utter End" in hand
    When Alice casts "Utter End" targeting "Hill Giant"
    And the game advances to Bob's end step
    Then Alice controls no "Rat Token"
    And Bob has priority

  @answered @model-labelled @proves:vren-the-relentless
  Scenario: After Alice casts Vren, the Relentless and Bob casts Utter End, Alice controls 1 Rat Token by Alice's end step
    Given Alice controls 3 "Island", "Swamp"
    And Alice has "Vren, the Relentless" in hand
    And Bob controls "Hill Giant", 3 "Plains", "Swamp", "Unholy Strength"
    And Bob has "Utter End" in hand
    And "Unholy Strength" is attached to "Hill Giant"
    When Alice casts "Vren, the Relentless"
    And the stack resolves
    And Bob casts "Utter End" targeting "Hill Giant"
    And the game advances to Alice's end step
    And the stack resolves
    Then Bob has 1 "Unholy Strength" in graveyard
    And Alice controls 1 "Rat Token"

  @answered @model-labelled @proves:vren-the-relentless
  Scenario: After Bob casts Boomerang targeting Air Elemental, Alice controls no Rat Token by Bob's end step
    Given Alice controls "Vren, the Relentless"
    And Bob controls 2 "Firdoch Core", "Air Elemental"
    And Bob has "Boomerang" in hand
    When Bob casts "Boomerang" targeting "Air Elemental"
    And the game advances to Bob's end step
    Then Alice controls no "Rat Token"
    And Bob has priority

  @answered @model-labelled @proves:vren-the-relentless
  Scenario: After Bob casts Murder targeting Grizzly Bears, Alice controls 1 Rat Token by Carol's precombat main phase
    Given the players are Alice, Bob and Carol
    And it is Carol's precombat main phase
    And Alice controls "Vren, the Relentless"
    And Bob controls "Grizzly Bears", 3 "Swamp"
    And Bob has "Murder" in hand
    When Bob casts "Murder" targeting "Grizzly Bears"
    And the game advances to Carol's precombat main phase
    Then Alice controls 1 "Rat Token"

  @answered @model-labelled @proves:vren-the-relentless
  Scenario: After Alice casts Vren, the Relentless and Alice casts Murder, Alice has 1 Scathe Zombies in graveyard
    Given Alice controls 3 "Island", 4 "Swamp", "Scathe Zombies"
    And Alice has "Vren, the Relentless", "Murder" in hand
    When Alice casts "Vren, the Relentless"
    And the stack resolves
    And Alice casts "Murder" targeting "Scathe Zombies"
    And the stack resolves
    Then Alice has 1 "Scathe Zombies" in graveyard

  @answered @model-labelled @proves:vren-the-relentless
  Scenario: After Alice casts Utter End targeting Bob's Firdoch Core, Alice controls no Rat Token by Bob's end step
    Given Alice controls "Vren, the Relentless", "Firdoch Core", 3 "Plains"
    And Alice has "Utter End" in hand
    And Bob controls "Firdoch Core"
    When Alice casts "Utter End" targeting Bob's "Firdoch Core"
    And the game advances to Bob's end step
    Then Alice controls no "Rat Token"
    And Bob has priority
