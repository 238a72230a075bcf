Feature: Bakersbane Duo

  @answered @model-labelled @proves:bakersbane-duo
  Scenario: After Alice casts Divination, Bakersbane Duo is 2/2
    Given Alice controls "Bakersbane Duo", 5 "Island", 4 "Plains"
    And Alice has 2 "Divination", "Hill Giant", "Lava Axe", 4 "Reach Through Mists", 2 "Angel's Mercy", "Shock" in hand
    And Bob controls 3 "Plains", "Mountain"
    And Bob has "Angel's Mercy", "Hill Giant" in hand
    When Alice casts "Angel's Mercy"
    And Alice casts "Reach Through Mists"
    And Bob casts "Angel's Mercy"
    And the stack resolves
    Then "Bakersbane Duo" is 3/3
    When the game advances to Bob's precombat main phase
    And Alice answers "discard" with "Reach Through Mists", "Reach Through Mists", "Shock"
    And Bob casts "Hill Giant"
    And Alice casts "Angel's Mercy"
    And the stack resolves
    Then "Bakersbane Duo" is 3/3
    When the game advances to Alice's precombat main phase
    And Alice casts "Divination"
    And the stack resolves
    Then "Bakersbane Duo" is 2/2

  @answered @model-labelled @proves:bakersbane-duo
  Scenario: After Alice casts Bakersbane Duo and Alice casts Divination, Bakersbane Duo is 3/3
    Given Alice controls 4 "Forest", "Island"
    And Alice has "Bakersbane Duo", "Divination" in hand
    When Alice casts "Bakersbane Duo"
    And the stack resolves
    Then Alice controls 1 "Food Token"
    And Bob controls no "Food Token"
    When Alice casts "Divination"
    And the stack resolves
    Then "Bakersbane Duo" is 3/3

  @answered @model-labelled @proves:bakersbane-duo
  Scenario: After Alice casts Hill Giant, Bakersbane Duo is 3/3
    Given Alice controls "Bakersbane Duo", 6 "Island", "Mountain"
    And Alice has "Divination", "Hill Giant" in hand
    When Alice casts "Divination"
    And the stack resolves
    And Alice casts "Hill Giant"
    And the stack resolves
    Then "Bakersbane Duo" is 3/3

  @answered @model-labelled @proves:bakersbane-duo
  Scenario: After Alice casts Reach Through Mists, Alice has 1 Reach Through Mists in graveyard
    Given it is Bob's precombat main phase
    And Alice controls "Bakersbane Duo", "Island"
    And Alice has "Reach Through Mists" in hand
    And Bob controls 3 "Plains", "Mountain"
    And Bob has "Hill Giant" in hand
    When Bob casts "Hill Giant"
    And Alice casts "Reach Through Mists"
    And the top of the stack resolves
    Then Alice has 1 "Reach Through Mists" in graveyard
    And Bob has priority
