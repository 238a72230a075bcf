Feature: Plumecreed Mentor

  @answered @model-labelled @proves:plumecreed-mentor
  Scenario: After Alice casts Plumecreed Mentor and Alice casts Ornithopter, Alice is asked target
    Given Alice controls 2 "Plains", "Island", "Grizzly Bears", "Hill Giant"
    And Alice has "Plumecreed Mentor", "Ornithopter" in hand
    And Bob controls "Grizzly Bears"
    When Alice casts "Plumecreed Mentor"
    And the stack resolves
    Then Alice is asked "target"
    And Alice cannot answer "target" with "Plumecreed Mentor"
    And Alice cannot answer "target" with "Plains"
    And Alice cannot answer "target" with Bob's "Grizzly Bears"
    When Alice answers "target" with "Hill Giant"
    Then "Hill Giant" is 4/4
    When Alice casts "Ornithopter"
    And the stack resolves
    Then Alice is asked "target"

  @answered @model-labelled @proves:plumecreed-mentor
  Scenario: After Alice casts Plumecreed Mentor and Alice casts Sky Skiff, Grizzly Bears is 3/3
    Given Alice controls 4 "Plains", "Island", "Grizzly Bears"
    And Alice has "Plumecreed Mentor", "Sky Skiff" in hand
    When Alice casts "Plumecreed Mentor"
    And the stack resolves
    And Alice casts "Sky Skiff"
    And the stack resolves
    Then "Grizzly Bears" is 3/3

  @answered @model-labelled @proves:plumecreed-mentor
  Scenario: After Bob casts Air Elemental, Grizzly Bears is 2/2
    Given it is Bob's precombat main phase
    And Alice controls "Plumecreed Mentor", "Grizzly Bears"
    And Bob controls 5 "Island"
    And Bob has "Air Elemental" in hand
    When Bob casts "Air Elemental"
    And the stack resolves
    Then "Grizzly Bears" is 2/2

  @answered @model-labelled @proves:plumecreed-mentor
  Scenario: After Alice casts Plumecreed Mentor and Alice casts Obsianus Golem, Obsianus Golem is 4/6
    Given Alice controls 5 "Plains", "Island"
    And Alice has "Plumecreed Mentor", "Obsianus Golem" in hand
    When Alice casts "Plumecreed Mentor"
    And the game advances to Alice's precombat main phase
    And Alice casts "Obsianus Golem"
    And the stack resolves
    Then "Obsianus Golem" is 4/6
