Feature: Mystic Confluence

  @answered @model-labelled @proves:mystic-confluence
  Scenario: After Alice casts Mystic Confluence, Alice controls 1 Grizzly Bears
    Given Alice controls 9 "Island", "Forest", "Craw Wurm"
    And Alice has "Mystic Confluence", "Grizzly Bears" in hand
    And Bob controls "Grizzly Bears"
    Then Alice can cast "Mystic Confluence"
    When Alice casts "Grizzly Bears"
    And Alice casts "Mystic Confluence"
    Then Alice can answer "mode" with 3, 2, 1
    When Alice answers "mode" with 3, 2, 1
    Then Alice cannot answer "target" with Alice's tapped "Island"
    When Alice answers "target" with Bob's "Grizzly Bears"
    And the stack resolves
    Then Alice is asked "may"
    When Alice answers "may" with yes
    Then Bob has 1 cards in hand
    And Alice has 1 cards in hand
    And Alice controls 10 tapped lands
    And Alice controls 1 "Grizzly Bears"

  @answered @model-labelled @proves:mystic-confluence
  Scenario: After Alice casts Mystic Confluence, Bob has 1 Obsianus Golem in graveyard
    Given it is Bob's precombat main phase
    And Alice controls 5 "Island"
    And Alice has "Mystic Confluence" in hand
    And Bob controls 9 "Island"
    And Bob has "Obsianus Golem" in hand
    When Bob casts "Obsianus Golem"
    And Alice casts "Mystic Confluence"
    And Alice answers "mode" with 1, 1, 3
    And the stack resolves
    Then Bob is asked "may"
    When Bob answers "may" with yes
    Then Bob has 1 "Obsianus Golem" in graveyard

  @answered @model-labelled @proves:mystic-confluence
  Scenario: After Alice casts Mystic Confluence, Carol controls 1 Scathe Zombies
    Given the players are Alice, Bob and Carol
    And it is Carol's precombat main phase
    And Alice controls 5 "Island"
    And Alice has "Mystic Confluence" in hand
    And Carol controls 6 "Swamp", "Grizzly Bears"
    And Carol has "Scathe Zombies" in hand
    When Carol casts "Scathe Zombies"
    And Alice casts "Mystic Confluence"
    And Alice answers "mode" with 3, 1, 2
    And the stack resolves
    And Carol answers "may" with yes
    Then Carol controls 1 "Scathe Zombies"

  @answered @model-labelled @proves:mystic-confluence
  Scenario: After Alice casts Mystic Confluence, Bob is asked may
    Given Alice controls 5 "Island"
    And Alice has "Mystic Confluence" in hand
    And Alice has "Bump in the Night" in graveyard
    And Bob controls 5 "Island", 2 "Swamp"
    And Bob has "Memory Plunder" in hand
    When Bob casts "Memory Plunder" targeting "Bump in the Night" in graveyard
    And the top of the stack resolves
    And Bob answers "may" with yes
    And Alice casts "Mystic Confluence"
    And Alice answers "mode" with 1, 1, 3
    And the stack resolves
    Then Bob is asked "may"

  @answered @model-labelled @proves:mystic-confluence
  Scenario: After Alice casts Mystic Confluence, Alice can answer target with Zombie Token
    Given Alice controls 8 "Island", "Mountain", "Zombie Token of Moan of the Unhallowed", "Prodigal Sorcerer"
    And Alice has "Mystic Confluence", "Hill Giant" in hand
    When Alice casts "Hill Giant"
    And Alice activates "Prodigal Sorcerer" targeting "Zombie Token"
    And Alice casts "Mystic Confluence"
    And Alice answers "mode" with 2, 1, 1
    Then Alice can answer "target" with "Zombie Token"

  @answered @model-labelled @proves:mystic-confluence
  Scenario: After Alice casts Mystic Confluence, Carol controls 1 Seal of Removal
    Given the players are Alice, Bob and Carol
    And it is Carol's precombat main phase
    And Alice controls 5 "Island"
    And Alice has "Mystic Confluence" in hand
    And Bob controls 4 "Mountain", "Savannah Lions"
    And Bob has "Shock" in hand
    And Carol controls "Island", "Scathe Zombies"
    And Carol has "Seal of Removal" in hand
    When Carol casts "Seal of Removal"
    And Bob casts "Shock" targeting "Scathe Zombies"
    And Alice casts "Mystic Confluence"
    And Alice answers "mode" with 1, 2, 1
    And Alice answers "target" with "Shock" on the stack
    And Alice answers "target" with "Shock" on the stack
    And Alice answers "target" with "Savannah Lions"
    And the stack resolves
    Then Bob is asked "may"
    When Bob answers "may" with yes
    Then Carol controls 1 "Seal of Removal"
