Feature: Long River's Pull

  @answered @model-labelled @proves:long-rivers-pull
  Scenario: After Alice casts Long River's Pull using gift targeting nothing then Bump in the Night on the stack, Alice has 0 cards in hand
    Given Alice controls 2 "Island", "Swamp", "Servo Token of Servo Exhibition"
    And Alice has "Long River's Pull", "Bump in the Night" in hand
    Then Alice cannot cast "Long River's Pull"
    When Alice casts "Bump in the Night" targeting Bob
    Then Alice can cast "Long River's Pull"
    When Alice casts "Long River's Pull" using gift targeting nothing then "Bump in the Night" on the stack
    And the stack resolves
    Then Bob has 1 cards in hand
    And Bob has 20 life
    And Alice has 0 cards in hand

  @answered @model-labelled @proves:long-rivers-pull
  Scenario: After Alice casts Long River's Pull targeting Scathe Zombies on the stack then nothing, Bob has 1 Scathe Zombies in graveyard
    Given it is Bob's precombat main phase
    And Alice controls 2 "Island"
    And Alice has "Long River's Pull" in hand
    And Bob controls 3 "Swamp"
    And Bob has "Scathe Zombies" in hand
    When Bob casts "Scathe Zombies"
    Then Alice can cast "Long River's Pull" targeting "Scathe Zombies" on the stack then nothing
    When Alice casts "Long River's Pull" targeting "Scathe Zombies" on the stack then nothing
    And the stack resolves
    Then Bob has 1 "Scathe Zombies" in graveyard

  @answered @model-labelled @proves:long-rivers-pull
  Scenario: After Alice casts Long River's Pull using gift targeting nothing then Scathe Zombies on the stack, Carol has 0 cards in hand
    Given the players are Alice, Bob and Carol
    And it is Carol's precombat main phase
    And Alice controls 2 "Island"
    And Alice has "Long River's Pull" in hand
    And Carol controls "Taiga", "Plains", "Swamp"
    And Carol has "Scathe Zombies" in hand
    When Carol casts "Scathe Zombies"
    And Alice casts "Long River's Pull" using gift targeting nothing then "Scathe Zombies" on the stack
    And Alice answers "choose" with Bob
    And the stack resolves
    Then Carol has 0 cards in hand

  @answered @model-labelled @proves:long-rivers-pull
  Scenario: After Alice activates ability 1 of Jace Beleren, Alice cannot cast Long River's Pull
    Given Alice controls 2 "Island", "Jace Beleren"
    And Alice has "Long River's Pull" in hand
    When Alice activates ability 1 of "Jace Beleren"
    Then Alice cannot cast "Long River's Pull"
