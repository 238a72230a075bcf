Feature: Homunculus Horde

  @answered @model-labelled @proves:homunculus-horde
  Scenario: After Alice casts Divination, Bob controls no Homunculus Horde
    Given it is Bob's precombat main phase
    And Alice controls "Homunculus Horde", 3 "Island"
    And Alice has "Divination" in hand
    And Bob controls 3 "Island"
    And Bob has "Divination" in hand
    When Bob casts "Divination"
    And the game advances to Alice's precombat main phase
    Then Alice controls 1 "Homunculus Horde"
    When Alice casts "Divination"
    And the stack resolves
    Then Alice controls 2 "Homunculus Horde"
    And Bob controls no "Homunculus Horde"

  @answered @model-labelled @proves:homunculus-horde
  Scenario: After Alice casts Reach Through Mists, Alice controls 2 Homunculus Horde
    Given Alice controls "Homunculus Horde", 2 "Island"
    And Alice has 2 "Reach Through Mists" in hand
    When the game advances to Bob's precombat main phase
    And Alice casts "Reach Through Mists"
    And the stack resolves
    Then Alice controls 1 "Homunculus Horde"
    When Alice casts "Reach Through Mists"
    And the stack resolves
    Then Alice controls 2 "Homunculus Horde"
