Feature: Forsaken Monument

  @answered @model-labelled @proves:forsaken-monument
  Scenario: After Alice casts Obsianus Golem, Alice controls 6 tapped lands
    Given Alice controls "Forsaken Monument", 6 "Plains", "Grizzly Bears"
    And Alice has "Obsianus Golem" in hand
    And Bob controls "Ornithopter"
    Then "Grizzly Bears" is 2/2
    And "Ornithopter" is 0/2
    When Alice casts "Obsianus Golem"
    And the stack resolves
    Then "Obsianus Golem" is 6/8
    And Alice has 22 life
    And Bob has 20 life
    And Alice controls 6 tapped lands

  @answered @model-labelled @proves:forsaken-monument
  Scenario: After Alice casts Pressure Point targeting Hill Giant, Alice has 20 life
    Given Alice controls "Forsaken Monument", "Hill Giant", 2 "Plains"
    And Alice has "Pressure Point" in hand
    When Alice casts "Pressure Point" targeting "Hill Giant"
    And the stack resolves
    Then Alice has 20 life

  @answered @model-labelled @proves:forsaken-monument
  Scenario: After Bob casts Obsianus Golem, Alice has 20 life
    Given it is Bob's precombat main phase
    And Alice controls "Forsaken Monument"
    And Bob controls 6 "Forest"
    And Bob has "Obsianus Golem" in hand
    When Bob casts "Obsianus Golem"
    And the stack resolves
    Then Alice has 20 life

  @answered @model-labelled @proves:forsaken-monument
  Scenario: Alice can activate Rod of Ruin
    Given Alice controls "Forsaken Monument", "Darksteel Citadel", "Rod of Ruin", "Swamp"
    Then Alice can activate "Rod of Ruin"

  @answered @model-labelled @proves:forsaken-monument
  Scenario: After Alice casts Forsaken Monument and Alice casts Obsianus Golem, Alice cannot activate Rod of Ruin because of cost
    Given Alice controls 11 "Forest", "Wastes", "Rod of Ruin", 2 "Plains", "Mountain"
    And Alice has "Forsaken Monument", "Pressure Point", "Obsianus Golem", "Shock" in hand
    And Bob controls "Prodigal Sorcerer", "Llanowar Elves"
    When Alice casts "Forsaken Monument"
    And Alice casts "Shock" targeting "Llanowar Elves"
    And Alice casts "Pressure Point" targeting "Prodigal Sorcerer"
    And the stack resolves
    And Alice casts "Obsianus Golem"
    Then Alice cannot activate "Rod of Ruin" because of cost
