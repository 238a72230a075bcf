Feature: Brambleguard Veteran

  @answered @model-labelled @proves:brambleguard-veteran
  Scenario: After Alice casts Angel's Mercy, Brambleguard Veteran is 4/5
    Given Alice controls "Brambleguard Veteran", 2 "Firdoch Core", 6 "Island", 5 "Mountain", "Plains"
    And Alice has 2 "Divination", "Hill Giant", "Angel's Mercy" in hand
    And Bob controls 2 "Firdoch Core", 3 "Mountain"
    And Bob has "Lava Axe" in hand
    When Alice casts "Divination"
    And the stack resolves
    And Alice casts "Hill Giant"
    And the stack resolves
    Then "Island" does not have vigilance
    And Bob's "Firdoch Core" does not have vigilance
    And "Brambleguard Veteran" has vigilance
    When Alice casts "Divination"
    And the stack resolves
    Then "Brambleguard Veteran" is 4/5
    When the game advances to Bob's precombat main phase
    And Bob casts "Lava Axe" targeting Bob
    And Alice casts "Angel's Mercy"
    And the stack resolves
    Then "Brambleguard Veteran" is 4/5

  @answered @model-labelled @proves:brambleguard-veteran
  Scenario: After Bob casts Lava Axe targeting Bob, Brambleguard Veteran is 4/5
    Given it is Bob's precombat main phase
    And Alice controls "Brambleguard Veteran", "Firdoch Core", 3 "Plains"
    And Alice has "Angel's Mercy" in hand
    And Bob controls "Firdoch Core", 4 "Mountain"
    And Bob has "Lava Axe" in hand
    When Alice casts "Angel's Mercy"
    And the stack resolves
    And Bob casts "Lava Axe" targeting Bob
    And the stack resolves
    Then "Brambleguard Veteran" is 4/5

  @answered @model-labelled @proves:brambleguard-veteran
  Scenario: After Alice casts Divination, Brambleguard Veteran is 3/4
    Given Alice controls "Brambleguard Veteran", 5 "Island", 2 "Plains", "Mountain"
    And Alice has 3 "Divination", "Reach Through Mists", 2 "Angel's Mercy", 4 "Hill Giant", "Plains", "Murder" in hand
    And Bob controls "Island"
    And Bob has "Reach Through Mists" in hand
    When Alice casts "Angel's Mercy"
    And the stack resolves
    And Alice casts "Hill Giant"
    And the game advances to Bob's precombat main phase
    And Alice answers "discard" with "Divination", "Hill Giant", "Murder"
    And the game advances to Alice's precombat main phase
    And Bob casts "Reach Through Mists"
    And the stack resolves
    And Alice casts "Divination"
    And the stack resolves
    Then "Brambleguard Veteran" is 3/4

  @answered @model-labelled @proves:brambleguard-veteran
  Scenario: After Alice casts Angel's Mercy, Brambleguard Veteran is 4/5 (2)
    Given Alice controls "Brambleguard Veteran", 2 "Firdoch Core", 6 "Plains"
    And Alice has 2 "Angel's Mercy" in hand
    When Alice casts "Angel's Mercy"
    And Alice casts "Angel's Mercy"
    And the stack resolves
    Then "Brambleguard Veteran" is 4/5
