Feature: Witness Protection

  @proves:witness-protection
  Scenario: Its host is only a small green and white Citizen
    Given Alice controls "Island"
    And Alice has "Witness Protection" in hand
    And Bob controls "Esper Cormorants" as "witness", "Hill Giant"
    Then Alice cannot cast "Witness Protection" targeting "Island"
    And Alice can cast "Witness Protection" targeting "witness"
    When Alice casts "Witness Protection" targeting "witness"
    And the stack resolves
    Then "Witness Protection" is attached to "witness"
    And "witness" is 1/1
    And "witness" is a green white Citizen creature
    And "witness" is not blue
    And "witness" is not an artifact
    And "witness" is not a Bird
    And "witness" has no abilities
    And "Hill Giant" is 3/3

  @proves:witness-protection
  Scenario: Two hosts share their new name
    Given Alice controls 2 "Island", "Swamp", "Forest", "Plains"
    And Alice has "Witness Protection" as "first", "Witness Protection" as "second", "Maelstrom Pulse" in hand
    And Bob controls "Hill Giant" as "giant", "Grizzly Bears" as "bears"
    When Alice casts "first" targeting "giant"
    And the stack resolves
    And Alice casts "second" targeting "bears"
    And the stack resolves
    And Alice casts "Maelstrom Pulse" targeting "giant"
    And the stack resolves
    Then Bob controls no creatures
