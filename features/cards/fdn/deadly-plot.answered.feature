Feature: Deadly Plot

  @answered @model-labelled @proves:deadly-plot
  Scenario: After Alice casts Deadly Plot choosing mode 2 targeting Alice's Scathe Zombies in graveyard, Alice's Scathe Zombies is tapped
    Given Alice controls 4 "Swamp"
    And Alice has "Deadly Plot" in hand
    And Alice has "Scathe Zombies" in graveyard
    And Bob has "Scathe Zombies" in graveyard
    Then Alice can cast "Deadly Plot" choosing mode 2 targeting Alice's "Scathe Zombies" in graveyard
    And Alice cannot cast "Deadly Plot" choosing mode 1
    And Alice cannot cast "Deadly Plot" choosing mode 2 targeting Bob's "Scathe Zombies" in graveyard
    When Alice casts "Deadly Plot" choosing mode 2 targeting Alice's "Scathe Zombies" in graveyard
    And the stack resolves
    Then Alice controls 1 "Scathe Zombies"
    And Alice's "Scathe Zombies" is tapped

  @answered @model-labelled @proves:deadly-plot
  Scenario: After Alice casts Deadly Plot choosing mode 1 targeting Obsianus Golem, Alice has 1 Obsianus Golem in graveyard
    Given Alice controls 4 "Swamp", "Obsianus Golem"
    And Alice has "Deadly Plot" in hand
    And Alice has "Firdoch Core" in graveyard
    And Bob controls "Jace Beleren"
    Then Alice can cast "Deadly Plot" choosing mode 1 targeting "Jace Beleren"
    And Alice cannot cast "Deadly Plot" choosing mode 2
    And Alice can cast "Deadly Plot" choosing mode 1 targeting "Obsianus Golem"
    When Alice casts "Deadly Plot" choosing mode 1 targeting "Obsianus Golem"
    And the stack resolves
    Then Alice has 1 "Obsianus Golem" in graveyard

  @answered @model-labelled @proves:deadly-plot
  Scenario: Alice cannot cast Deadly Plot
    Given Alice controls 4 "Swamp"
    And Alice has "Deadly Plot" in hand
    And Alice has "Hill Giant" in graveyard
    Then Alice cannot cast "Deadly Plot"
