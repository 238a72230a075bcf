Feature: Phyrexian Ingester

  @answered @model-labelled @proves:phyrexian-ingester
  Scenario: After Alice casts Phyrexian Ingester, Phyrexian Ingester is 7/9
    Given Alice controls 7 "Island"
    And Alice has "Phyrexian Ingester" in hand
    And Alice has "Craw Wurm" in exile
    And Bob controls "Obsianus Golem"
    When Alice casts "Phyrexian Ingester"
    And the stack resolves
    Then Alice cannot answer "target" with "Island"
    When Alice answers "target" with "Obsianus Golem"
    Then Alice is asked "may"
    When Alice answers "may" with yes
    Then "Phyrexian Ingester" is 7/9

  @answered @model-labelled @proves:phyrexian-ingester
  Scenario: After Alice casts Phyrexian Ingester, Alice is asked may
    Given Alice controls 7 "Island", "Goblin Token of Dragon Fodder"
    And Alice has "Phyrexian Ingester" in hand
    When Alice casts "Phyrexian Ingester"
    And the stack resolves
    Then Alice is asked "may"

  @answered @model-labelled @proves:phyrexian-ingester
  Scenario: After Alice casts Phyrexian Ingester, Alice has 1 Hill Giant in exile by Bob's precombat main phase
    Given Alice controls 7 "Island", "Hill Giant"
    And Alice has "Phyrexian Ingester" in hand
    When Alice casts "Phyrexian Ingester"
    And the stack resolves
    And Alice answers "target" with "Hill Giant"
    And Alice answers "may" with yes
    And the game advances to Bob's precombat main phase
    Then Alice has 1 "Hill Giant" in exile

  @answered @model-labelled @proves:phyrexian-ingester
  Scenario: After Alice casts Phyrexian Ingester, Alice has priority
    Given Alice controls 7 "Island", "Scathe Zombies"
    And Alice has "Phyrexian Ingester" in hand
    When Alice casts "Phyrexian Ingester"
    And the stack resolves
    And Alice answers "target" with "Scathe Zombies"
    And Alice answers "may" with no
    Then Alice has priority
