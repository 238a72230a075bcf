Feature: Mischievous Mystic

  @answered @model-labelled @proves:mischievous-mystic
  Scenario: After Alice casts Divination, Alice's Faerie Token has flying
    Given it is Bob's precombat main phase
    And Alice controls "Mischievous Mystic", 3 "Island"
    And Alice has "Divination" in hand
    And Bob controls 3 "Island"
    And Bob has "Divination" in hand
    Then "Mischievous Mystic" has flying
    When Bob casts "Divination"
    And the game advances to Alice's precombat main phase
    Then Alice controls no "Faerie Token"
    When Alice casts "Divination"
    And the stack resolves
    Then Alice controls 1 "Faerie Token"
    And Alice's "Faerie Token" is 1/1
    And Alice's "Faerie Token" is blue
    And Bob controls no "Faerie Token"
    And Alice's "Faerie Token" has flying

  @answered @model-labelled @proves:mischievous-mystic
  Scenario: After Alice casts Reach Through Mists, Alice controls 1 Faerie Token
    Given Alice controls "Mischievous Mystic", "Island"
    And Alice has "Reach Through Mists" in hand
    When the game advances to Alice's precombat main phase
    And Alice casts "Reach Through Mists"
    And the stack resolves
    Then Alice controls 1 "Faerie Token"

  @answered @model-labelled @proves:mischievous-mystic
  Scenario: After Alice casts Reach Through Mists, Alice controls no Faerie Token
    Given Alice controls "Mischievous Mystic", "Island"
    And Alice has "Reach Through Mists" in hand
    When the game advances to Bob's precombat main phase
    And Alice casts "Reach Through Mists"
    And the stack resolves
    Then Alice controls no "Faerie Token"
