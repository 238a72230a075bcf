Feature: Vindictive Lich

  @answered @model-labelled @proves:vindictive-lich
  Scenario: After Alice casts Vindictive Lich and Alice casts Murder, Bob has 1 Savannah Lions in graveyard
    Given the players are Alice, Bob and Carol
    And Alice controls 7 "Swamp"
    And Alice has "Vindictive Lich", "Murder" in hand
    And Bob controls "Hill Giant", "Savannah Lions", "Sky Skiff"
    When Alice casts "Vindictive Lich"
    And the stack resolves
    And Alice casts "Murder" targeting "Vindictive Lich"
    And the stack resolves
    Then Alice is asked "mode"
    And Alice can answer "mode" with 3
    And Alice can answer "mode" with 1
    And Alice can answer "mode" with 2
    When Alice answers "mode" with 3, 1
    Then Alice cannot answer "target" with Alice
    When Alice answers "target" with Bob
    Then Bob is asked "sacrifice"
    And Bob cannot answer "sacrifice" with "Sky Skiff"
    When Bob answers "sacrifice" with "Savannah Lions"
    Then Carol has 15 life
    And Bob has 20 life
    And Bob has 1 "Savannah Lions" in graveyard

  @answered @model-labelled @proves:vindictive-lich
  Scenario: After Alice casts Vindictive Lich and Alice casts Murder, Bob has 1 Seal of Strength in graveyard
    Given the players are Alice, Bob and Carol
    And Alice controls 7 "Swamp"
    And Alice has "Vindictive Lich", "Murder" in hand
    And Bob has "Seal of Strength", "Savannah Lions", "Gray Ogre" in hand
    When Alice casts "Vindictive Lich"
    And the stack resolves
    And Alice casts "Murder" targeting "Vindictive Lich"
    And the stack resolves
    And Alice answers "mode" with 2, 3
    Then Alice cannot answer "target" with Alice
    When Alice answers "target" with Bob
    Then Bob is asked "discard"
    And Bob can answer "discard" with "Seal of Strength" in hand, "Savannah Lions" in hand
    When Bob answers "discard" with "Seal of Strength", "Gray Ogre"
    Then Bob has 1 "Seal of Strength" in graveyard

  @answered @model-labelled @proves:vindictive-lich
  Scenario: After Alice casts Vindicate targeting Vindictive Lich, Alice has 1 Savannah Lions in hand
    Given Alice controls "Vindictive Lich", 2 "Plains", "Swamp"
    And Alice has "Savannah Lions", "Vindicate" in hand
    When Alice casts "Vindicate" targeting "Vindictive Lich"
    And the stack resolves
    Then Alice is asked "mode"
    When Alice answers "mode" with 2
    Then Alice has 1 "Savannah Lions" in hand

  @answered @model-labelled @proves:vindictive-lich
  Scenario: After Alice casts Murder targeting Vindictive Lich, Carol has 1 Hill Giant in hand
    Given the players are Alice, Bob and Carol
    And Alice controls "Vindictive Lich", 3 "Swamp"
    And Alice has "Murder" in hand
    And Bob controls "Ornithopter"
    And Carol has "Hill Giant" in hand
    When Alice casts "Murder" targeting "Vindictive Lich"
    And the stack resolves
    And Alice answers "mode" with 2, 1
    And Alice answers "target" with Carol
    Then Bob controls 1 "Ornithopter"
    And Carol has 1 "Hill Giant" in hand

  @answered @model-labelled @proves:vindictive-lich
  Scenario: After Carol casts Murder targeting Vindictive Lich, Carol has 1 Lava Axe in hand
    Given the players are Alice, Bob and Carol
    And it is Carol's precombat main phase
    And Alice controls "Vindictive Lich"
    And Carol controls 3 "Swamp"
    And Carol has "Lava Axe", "Murder" in hand
    When Carol casts "Murder" targeting "Vindictive Lich"
    And the stack resolves
    And Alice answers "mode" with 2
    And Alice answers "target" with Bob
    Then Carol has 1 "Lava Axe" in hand
