Feature: Mind Drill Assailant

  @answered @model-labelled @proves:mind-drill-assailant
  Scenario: After Alice activates Mind Drill Assailant, Alice has 1 Savannah Lions in graveyard
    Given Alice controls "Mind Drill Assailant", 3 "Island"
    And Alice has "Savannah Lions" on top of her library
    And Bob has 3 "Savannah Lions", 2 "Hill Giant", 2 "Grizzly Bears" in graveyard
    Then "Mind Drill Assailant" is 2/5
    And Alice can activate "Mind Drill Assailant"
    When Alice activates "Mind Drill Assailant"
    And the stack resolves
    Then Alice is asked "surveil"
    And Alice cannot answer "surveil" with Alice's "Filler" in library
    When Alice answers "surveil" with Alice's "Savannah Lions"
    Then Alice controls 3 tapped lands
    And Alice has 1 "Savannah Lions" in graveyard

  @answered @model-labelled @proves:mind-drill-assailant
  Scenario: After Alice casts Mind Drill Assailant and Alice activates Mind Drill Assailant, Mind Drill Assailant is 5/5
    Given Alice controls 6 "Island", "Swamp"
    And Alice has "Mind Drill Assailant" in hand
    And Alice has "Savannah Lions", 2 "Air Elemental", "Ancient Brontodon", "Merfolk of the Pearl Trident", "Scathe Zombies" in graveyard
    And Alice has "Obsianus Golem" on top of her library
    When Alice casts "Mind Drill Assailant"
    And the stack resolves
    Then "Mind Drill Assailant" is 2/5
    When Alice activates "Mind Drill Assailant"
    And the stack resolves
    And Alice answers "surveil" with "Obsianus Golem"
    Then "Mind Drill Assailant" is 5/5

  @answered @model-labelled @proves:mind-drill-assailant
  Scenario: After Alice activates Mind Drill Assailant, Alice is asked surveil
    Given it is Bob's precombat main phase
    And Alice controls "Mind Drill Assailant", 3 "Swamp"
    When Alice activates "Mind Drill Assailant"
    And the stack resolves
    Then Alice is asked "surveil"
