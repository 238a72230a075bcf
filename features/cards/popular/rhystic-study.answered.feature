Feature: Rhystic Study

  @answered @model-labelled @proves:rhystic-study
  Scenario: After Carol casts Pearled Unicorn, Bob has 0 cards in hand
    Given the players are Alice, Bob and Carol
    And it is Carol's precombat main phase
    And Alice controls "Rhystic Study", "Island"
    And Carol controls 3 "Plains"
    And Carol has "Pearled Unicorn" in hand
    When Carol casts "Pearled Unicorn"
    And the stack resolves
    Then Alice is asked "may"
    When Alice answers "may" with yes
    Then Alice has 1 cards in hand
    And Bob has 0 cards in hand

  @answered @model-labelled @proves:rhystic-study
  Scenario: After Carol casts Scathe Zombies, Carol is asked may
    Given the players are Alice, Bob and Carol
    And it is Carol's precombat main phase
    And Alice controls "Rhystic Study"
    And Carol controls "Island", 3 "Swamp"
    And Carol has "Scathe Zombies" in hand
    When Carol casts "Scathe Zombies"
    And the stack resolves
    Then Carol is asked "may"

  @answered @model-labelled @proves:rhystic-study
  Scenario: After Carol casts Utter End targeting Rhystic Study, Alice is asked may
    Given the players are Alice, Bob and Carol
    And it is Bob's precombat main phase
    And Alice controls "Rhystic Study"
    And Bob controls "Island"
    And Carol controls 2 "Island", "Plains", "Swamp"
    And Carol has "Utter End" in hand
    When Carol casts "Utter End" targeting "Rhystic Study"
    And the top of the stack resolves
    Then Alice is asked "may"

  @answered @model-labelled @proves:rhystic-study
  Scenario: After Alice casts Shock targeting Alice, Rhystic Study triggered 0 times
    Given Alice controls "Rhystic Study", "Mountain"
    And Alice has "Shock" in hand
    When Alice casts "Shock" targeting Alice
    Then "Rhystic Study" triggered 0 times
    And Alice has priority
