Feature: Huskburster Swarm

  @answered @model-labelled @proves:huskburster-swarm
  Scenario: After Alice casts Huskburster Swarm, Huskburster Swarm has deathtouch
    Given Alice controls 6 "Swamp"
    And Alice has "Huskburster Swarm" in hand
    And Alice has "Craw Wurm", "Grizzly Bears" in graveyard
    Then Alice can cast "Huskburster Swarm"
    When Alice casts "Huskburster Swarm"
    And the stack resolves
    Then "Huskburster Swarm" has menace
    And "Huskburster Swarm" has deathtouch

  @answered @model-labelled @proves:huskburster-swarm
  Scenario: Alice cannot cast Huskburster Swarm because of cost
    Given Alice controls 7 "Swamp"
    And Alice has "Huskburster Swarm" in hand
    And Alice has "Seal of Strength" in graveyard
    Then Alice cannot cast "Huskburster Swarm" because of cost

  @answered @model-labelled @proves:huskburster-swarm
  Scenario: After Alice casts Huskburster Swarm and Bob activates Tormod's Crypt, Alice can cast Huskburster Swarm
    Given Alice controls 8 "Swamp"
    And Alice has "Huskburster Swarm" in hand
    And Alice has 2 "Grizzly Bears", 2 "Hill Giant" in graveyard
    And Bob controls 2 "Island", "Tormod's Crypt"
    And Bob has "Boomerang" in hand
    When Alice casts "Huskburster Swarm"
    And the top of the stack resolves
    And Bob casts "Boomerang" targeting "Huskburster Swarm"
    And the top of the stack resolves
    And Bob activates "Tormod's Crypt" targeting Alice
    And the top of the stack resolves
    Then Alice can cast "Huskburster Swarm"

  @answered @model-labelled @proves:huskburster-swarm
  Scenario: After Bob activates Tormod's Crypt targeting Bob, Alice cannot cast Huskburster Swarm because of cost
    Given Alice controls 7 "Swamp"
    And Alice has "Huskburster Swarm" in hand
    And Bob controls "Tormod's Crypt"
    And Bob has "Grizzly Bears" in graveyard
    When Bob activates "Tormod's Crypt" targeting Bob
    And combat ends
    Then Alice cannot cast "Huskburster Swarm" because of cost
