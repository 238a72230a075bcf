Feature: Nessian Hornbeetle

  @answered @model-labelled @proves:nessian-hornbeetle
  Scenario: After Alice casts Nessian Hornbeetle, Nessian Hornbeetle is 3/3 by Bob's beginning of combat
    Given Alice controls 2 "Forest", "Scathe Zombies", "Unholy Strength"
    And Alice has "Nessian Hornbeetle" in hand
    And "Unholy Strength" is attached to "Scathe Zombies"
    When Alice casts "Nessian Hornbeetle"
    And the game advances to Bob's beginning of combat
    Then "Nessian Hornbeetle" is 3/3

  @answered @model-labelled @proves:nessian-hornbeetle
  Scenario: After Bob casts Boomerang targeting Craw Wurm, Nessian Hornbeetle is 2/2
    Given Alice controls "Nessian Hornbeetle", "Craw Wurm"
    And Bob controls "Fire Elemental", 2 "Island"
    And Bob has "Boomerang" in hand
    When the game advances to Alice's beginning of combat
    And Bob casts "Boomerang" targeting "Craw Wurm"
    And the top of the stack resolves
    And the top of the stack resolves
    Then "Nessian Hornbeetle" is 2/2

  @answered @model-labelled @proves:nessian-hornbeetle
  Scenario: Nessian Hornbeetle is 2/2 by Alice's beginning of combat
    Given Alice controls "Nessian Hornbeetle", "Zombie Token of Moan of the Unhallowed"
    When the game advances to Alice's beginning of combat
    Then "Nessian Hornbeetle" triggered 0 times
    When the game advances to Alice's beginning of combat
    Then "Nessian Hornbeetle" is 2/2

  @answered @model-labelled @proves:nessian-hornbeetle
  Scenario: Nessian Hornbeetle is 3/3 by Alice's beginning of combat
    Given it is Bob's precombat main phase
    And Alice controls "Nessian Hornbeetle", "Ancient Brontodon"
    When the game advances to Alice's beginning of combat
    And the stack resolves
    Then "Nessian Hornbeetle" is 3/3

  @answered @model-labelled @proves:nessian-hornbeetle
  Scenario: Nessian Hornbeetle is 5/5 by Bob's precombat main phase
    Given Alice controls "Nessian Hornbeetle"
    And "Nessian Hornbeetle" has 3 +1/+1 counters
    When the game advances to Bob's precombat main phase
    Then "Nessian Hornbeetle" is 5/5

  @answered @model-labelled @proves:nessian-hornbeetle
  Scenario: Nessian Hornbeetle is 2/2 by Bob's beginning of combat
    Given Alice controls "Nessian Hornbeetle", "Watchwolf"
    When the game advances to Bob's beginning of combat
    Then "Nessian Hornbeetle" is 2/2
