Feature: Scavenging Ooze

  @answered @model-labelled @proves:scavenging-ooze
  Scenario: After Alice activates Scavenging Ooze targeting Craw Wurm in graveyard, Bob has 20 life
    Given Alice controls "Scavenging Ooze", "Forest"
    And Bob has "Craw Wurm" in graveyard
    Then Alice can activate "Scavenging Ooze"
    When Alice activates "Scavenging Ooze" targeting "Craw Wurm" in graveyard
    Then Alice cannot activate "Scavenging Ooze" because of cost
    When the stack resolves
    Then Alice has 21 life
    And "Scavenging Ooze" is 3/3
    And Bob has 20 life

  @answered @model-labelled @proves:scavenging-ooze
  Scenario: After Alice activates Scavenging Ooze targeting Hill Giant in graveyard, Alice has 1 Hill Giant in exile by Bob's upkeep
    Given Alice controls "Scavenging Ooze", "Forest"
    And Alice has "Hill Giant" in graveyard
    When Alice activates "Scavenging Ooze" targeting "Hill Giant" in graveyard
    And the game advances to Bob's upkeep
    Then Alice has 1 "Hill Giant" in exile

  @answered @model-labelled @proves:scavenging-ooze
  Scenario: After Alice activates Scavenging Ooze targeting Tarfire in graveyard, Alice has 20 life
    Given Alice controls "Scavenging Ooze", "Forest"
    And Bob has "Tarfire" in graveyard
    When Alice activates "Scavenging Ooze" targeting "Tarfire" in graveyard
    And the stack resolves
    Then Alice has 20 life
