Feature: Dazzling Denial

  @answered @model-labelled @proves:dazzling-denial
  Scenario: After Alice casts Dazzling Denial targeting Obsianus Golem on the stack, Alice controls 1 Obsianus Golem
    Given Alice controls 10 "Island"
    And Alice has "Dazzling Denial", "Obsianus Golem" in hand
    And Bob controls "Firdoch Core"
    When Alice casts "Obsianus Golem"
    And Alice casts "Dazzling Denial" targeting "Obsianus Golem" on the stack
    And the stack resolves
    Then Alice is asked "may"
    When Alice answers "may" with yes
    Then Alice controls 10 tapped lands
    And Alice controls 1 "Obsianus Golem"

  @answered @model-labelled @proves:dazzling-denial
  Scenario: After Alice casts Dazzling Denial targeting Hill Giant on the stack, Bob controls 1 Hill Giant
    Given it is Bob's precombat main phase
    And Alice controls "Island", "Firdoch Core"
    And Alice has "Dazzling Denial" in hand
    And Bob controls 8 "Mountain"
    And Bob has "Hill Giant" in hand
    When Bob casts "Hill Giant"
    And Alice casts "Dazzling Denial" targeting "Hill Giant" on the stack
    And the stack resolves
    Then Bob is asked "may"
    When Bob answers "may" with yes
    Then Bob controls 8 tapped lands
    And Bob controls 1 "Hill Giant"

  @answered @model-labelled @proves:dazzling-denial
  Scenario: After Alice casts Dazzling Denial targeting Savannah Lions on the stack, Bob has 1 Savannah Lions in graveyard
    Given the players are Alice, Bob and Carol
    And it is Bob's precombat main phase
    And Alice controls "Island", "Firdoch Core"
    And Alice has "Dazzling Denial" in hand
    And Bob controls "Plains"
    And Bob has "Savannah Lions" in hand
    When Bob casts "Savannah Lions"
    And Alice casts "Dazzling Denial" targeting "Savannah Lions" on the stack
    And the stack resolves
    Then Bob has 1 "Savannah Lions" in graveyard

  @answered @model-labelled @proves:dazzling-denial
  Scenario: After Alice casts Dazzling Denial targeting Grizzly Bears on the stack, Alice has 1 Grizzly Bears in graveyard
    Given the players are Alice, Bob and Carol
    And Alice controls 3 "Island", "Forest"
    And Alice has "Dazzling Denial", "Grizzly Bears" in hand
    When Alice casts "Grizzly Bears"
    And Alice casts "Dazzling Denial" targeting "Grizzly Bears" on the stack
    And the stack resolves
    Then Alice has 1 "Grizzly Bears" in graveyard

  @answered @model-labelled @proves:dazzling-denial
  Scenario: After Alice casts Dazzling Denial targeting Hill Giant on the stack, Bob controls 1 Hill Giant (2)
    Given the players are Alice, Bob and Carol
    And it is Bob's precombat main phase
    And Alice controls 2 "Island"
    And Alice has "Dazzling Denial" in hand
    And Bob controls 6 "Mountain"
    And Bob has "Hill Giant" in hand
    When Bob casts "Hill Giant"
    And Alice casts "Dazzling Denial" targeting "Hill Giant" on the stack
    And the stack resolves
    Then Bob is asked "may"
    When Bob answers "may" with yes
    Then Bob controls 1 "Hill Giant"

  @answered @model-labelled @proves:dazzling-denial
  Scenario: After Alice activates Prodigal Sorcerer targeting Alice, Alice cannot cast Dazzling Denial
    Given Alice controls 2 "Island", "Prodigal Sorcerer"
    And Alice has "Dazzling Denial" in hand
    When Alice activates "Prodigal Sorcerer" targeting Alice
    Then Alice cannot cast "Dazzling Denial"

  @answered @model-labelled @proves:dazzling-denial
  Scenario: After Alice casts Dazzling Denial targeting Savannah Lions on the stack, Bob controls 1 Savannah Lions
    Given the players are Alice, Bob and Carol
    And it is Bob's precombat main phase
    And Alice controls "Island", "Firdoch Core"
    And Alice has "Dazzling Denial" in hand
    And Bob controls 5 "Plains"
    And Bob has "Savannah Lions" in hand
    When Bob casts "Savannah Lions"
    And Alice casts "Dazzling Denial" targeting "Savannah Lions" on the stack
    And the stack resolves
    And Bob answers "may" with yes
    Then Bob controls 1 "Savannah Lions"

  @answered @model-labelled @proves:dazzling-denial
  Scenario: After Alice casts Dazzling Denial targeting Vindicate on the stack, Bob is asked may
    Given Alice controls 3 "Island", "Plains", "Aven Envoy", "Swamp"
    And Alice has "Dazzling Denial", "Vindicate" in hand
    And Bob controls "Aven Envoy", 8 "Island"
    And Bob has "Memory Plunder" in hand
    When Alice casts "Vindicate" targeting Bob's "Aven Envoy"
    And the stack resolves
    And Bob casts "Memory Plunder" targeting "Vindicate" in graveyard
    And the top of the stack resolves
    And Bob answers "may" with yes
    And Bob answers "target" with Alice's "Aven Envoy"
    And Alice casts "Dazzling Denial" targeting "Vindicate" on the stack
    And the stack resolves
    Then Bob is asked "may"

  @answered @model-labelled @proves:dazzling-denial
  Scenario: After Alice casts Dazzling Denial targeting Shock on the stack, Bob is asked may
    Given Alice controls 2 "Island"
    And Alice has "Dazzling Denial" in hand
    And Alice has "Shock" in graveyard
    And Bob controls "Firdoch Core", 5 "Island"
    And Bob has "Memory Plunder" in hand
    When Bob casts "Memory Plunder" targeting "Shock" in graveyard
    And the top of the stack resolves
    And Bob answers "may" with yes
    And Bob answers "target" with Alice
    And Alice casts "Dazzling Denial" targeting "Shock" on the stack
    And the stack resolves
    Then Bob is asked "may"

  @answered @model-labelled @proves:dazzling-denial
  Scenario: After Alice casts Dazzling Denial targeting Grizzly Bears on the stack, Bob has 17 life
    Given the players are Alice, Bob and Carol
    And it is Carol's precombat main phase
    And Alice controls "Island", "Firdoch Core"
    And Alice has "Dazzling Denial" in hand
    And Carol controls 2 "Forest", "Plains", "Mountain"
    And Carol has "Grizzly Bears", "Lightning Helix" in hand
    When Carol casts "Grizzly Bears"
    And Carol casts "Lightning Helix" targeting Bob
    And Alice casts "Dazzling Denial" targeting "Grizzly Bears" on the stack
    And the stack resolves
    Then Bob has 17 life

  @answered @model-labelled @proves:dazzling-denial
  Scenario: After Alice casts Dazzling Denial targeting Murder on the stack, Carol is asked may
    Given the players are Alice, Bob and Carol
    And Alice controls 2 "Island", "Aven Envoy"
    And Alice has "Dazzling Denial" in hand
    And Carol controls 7 "Swamp"
    And Carol has "Murder" in hand
    When Carol casts "Murder" targeting "Aven Envoy"
    And Alice casts "Dazzling Denial" targeting "Murder" on the stack
    And the stack resolves
    Then Carol is asked "may"

  @answered @model-labelled @proves:dazzling-denial
  Scenario: After Alice casts Dazzling Denial targeting Murder on the stack, Carol is asked may (2)
    Given the players are Alice, Bob and Carol
    And Alice controls 2 "Island"
    And Alice has "Dazzling Denial" in hand
    And Carol controls 5 "Swamp", "Savannah Lions"
    And Carol has "Murder" in hand
    When Carol casts "Murder" targeting "Savannah Lions"
    And Alice casts "Dazzling Denial" targeting "Murder" on the stack
    And the stack resolves
    Then Carol is asked "may"
