Feature: Steel Hellkite

  @answered @model-labelled @proves:steel-hellkite
  Scenario: After Alice activates ability 1 of Steel Hellkite and Alice activates ability 2 of Steel Hellkite with X=4, Alice controls 1 Hill Giant
    Given Alice controls "Steel Hellkite", 4 "Forest", "Hill Giant", "Grizzly Bears"
    And Bob controls "Savannah Lions"
    Then "Steel Hellkite" has flying
    And Alice can activate ability 1 of "Steel Hellkite"
    When Alice activates ability 1 of "Steel Hellkite"
    And the stack resolves
    Then "Steel Hellkite" is 6/5
    And Alice controls 2 tapped lands
    When the game advances to Bob's precombat main phase
    Then "Steel Hellkite" is 5/5
    When the game advances to Alice's beginning of combat
    And Alice attacks with "Steel Hellkite", "Hill Giant", "Grizzly Bears"
    And combat ends
    Then Alice can activate ability 2 of "Steel Hellkite" with X=4
    When Alice activates ability 2 of "Steel Hellkite" with X=4
    Then Alice cannot activate ability 2 of "Steel Hellkite"
    When the stack resolves
    Then Bob controls 1 "Savannah Lions"
    And Alice controls 1 "Hill Giant"

  @answered @model-labelled @proves:steel-hellkite
  Scenario: After Alice attacks Bob with Steel Hellkite and Alice activates ability 2 of Steel Hellkite with X=4, Bob has 1 Hill Giant in graveyard
    Given the players are Alice, Bob and Carol
    And Alice controls "Steel Hellkite", 4 "Forest"
    And Bob controls "Hill Giant"
    When Alice attacks Bob with "Steel Hellkite"
    And combat ends
    And Alice activates ability 2 of "Steel Hellkite" with X=4
    And the stack resolves
    Then Bob has 1 "Hill Giant" in graveyard

  @answered @model-labelled @proves:steel-hellkite
  Scenario: After Alice attacks Carol with Steel Hellkite, Obsianus Golem and Alice activates ability 2 of Steel Hellkite with X=1, Carol has 1 Savannah Lions in graveyard
    Given the players are Alice, Bob and Carol
    And Alice controls "Steel Hellkite", "Forest", "Obsianus Golem"
    And Carol controls "Savannah Lions"
    When Alice attacks Carol with "Steel Hellkite", "Obsianus Golem"
    And combat ends
    And Alice activates ability 2 of "Steel Hellkite" with X=1
    And the top of the stack resolves
    Then Carol has 1 "Savannah Lions" in graveyard

  @answered @model-labelled @proves:steel-hellkite
  Scenario: After Alice attacks with Steel Hellkite and Alice activates ability 2 of Steel Hellkite with X=0, Bob controls 1 Island
    Given Alice controls "Steel Hellkite"
    And Bob controls "Island"
    When Alice attacks with "Steel Hellkite"
    And combat ends
    And Alice activates ability 2 of "Steel Hellkite" with X=0
    And the stack resolves
    Then Bob controls 1 "Island"

  @answered @model-labelled @proves:steel-hellkite
  Scenario: After Alice blocks Craw Wurm with Steel Hellkite, Air Elemental and Alice activates ability 2 of Steel Hellkite with X=6, Alice controls 1 Steel Hellkite
    Given it is Bob's precombat main phase
    And Alice controls "Steel Hellkite", 6 "Forest", "Air Elemental"
    And Bob controls "Scathe Zombies", "Craw Wurm"
    When Bob attacks with "Craw Wurm", "Scathe Zombies"
    And Alice blocks "Craw Wurm" with "Steel Hellkite", "Air Elemental"
    And combat ends
    And Bob answers "combat-damage" with 2 to "Steel Hellkite", 4 to "Air Elemental"
    And Alice activates ability 2 of "Steel Hellkite" with X=6
    And the stack resolves
    Then Alice controls 1 "Steel Hellkite"
