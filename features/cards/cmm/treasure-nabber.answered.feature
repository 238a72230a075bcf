Feature: Treasure Nabber

  @answered @model-labelled @proves:treasure-nabber
  Scenario: After Bob casts Vindicate targeting Treasure Nabber, Bob controls 2 Plains
    Given it is Bob's precombat main phase
    And Alice controls "Treasure Nabber"
    And Bob controls 2 "Plains", "Swamp"
    And Bob has "Vindicate" in hand
    When Bob casts "Vindicate" targeting "Treasure Nabber"
    And the stack resolves
    Then Bob controls 2 "Plains"

  @answered @model-labelled @proves:treasure-nabber
  Scenario: After Bob casts Utter End targeting Prodigal Sorcerer, Bob controls 1 Darksteel Citadel by Bob's precombat main phase
    Given it is Bob's precombat main phase
    And Alice controls "Treasure Nabber"
    And Bob controls "Darksteel Citadel", "Prodigal Sorcerer", "Mountain", "Plains", "Swamp"
    And Bob has "Utter End" in hand
    When Bob casts "Utter End" targeting "Prodigal Sorcerer"
    And the game advances to Bob's precombat main phase
    Then Bob controls 1 "Darksteel Citadel"

  @answered @model-labelled @proves:treasure-nabber
  Scenario: After Alice casts Treasure Nabber and Carol casts Utter End, Alice controls 1 Darksteel Citadel by Bob's precombat main phase
    Given the players are Alice, Bob and Carol
    And Alice controls 3 "Mountain"
    And Alice has "Treasure Nabber" in hand
    And Bob controls "Clue Token of Thraben Inspector"
    And Carol controls "Darksteel Citadel", "Llanowar Elves", "Plains", "Swamp"
    And Carol has "Utter End" in hand
    When Alice casts "Treasure Nabber"
    And the stack resolves
    And Carol casts "Utter End" targeting "Clue Token"
    And the game advances to Bob's precombat main phase
    Then Alice controls 1 "Darksteel Citadel"

  @answered @model-labelled @proves:treasure-nabber
  Scenario: After Alice taps Firdoch Core for {B}, Treasure Nabber triggered 0 times
    Given Alice controls "Treasure Nabber", "Firdoch Core"
    When Alice taps "Firdoch Core" for {B}
    Then "Treasure Nabber" triggered 0 times

  @answered @model-labelled @proves:treasure-nabber
  Scenario: After Carol taps Firdoch Core for {R}, Alice controls 1 Firdoch Core
    Given the players are Alice, Bob and Carol
    And it is Bob's precombat main phase
    And Alice controls "Treasure Nabber"
    And Carol controls "Firdoch Core"
    When Carol taps "Firdoch Core" for {R}
    And the stack resolves
    Then Alice controls 1 "Firdoch Core"
