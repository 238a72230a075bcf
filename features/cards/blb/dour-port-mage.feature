Feature: Dour Port-Mage

  @proves:dour-port-mage
  Scenario: Of the permanents that go to a library, only its controller's creatures count
    Given Alice controls "Dour Port-Mage", "Grizzly Bears", "Sol Ring", 8 "Island", 4 "Forest"
    And Bob controls "Hill Giant"
    And Alice has 4 "Temporal Spring" in hand
    When Alice casts "Temporal Spring" targeting "Sol Ring"
    And the stack resolves
    And Alice casts "Temporal Spring" targeting "Hill Giant"
    And the stack resolves
    Then "Dour Port-Mage" triggered 0 times
    When Alice casts "Temporal Spring" targeting "Grizzly Bears"
    And the stack resolves
    Then "Dour Port-Mage" triggered 1 time
    When Alice casts "Temporal Spring" targeting "Dour Port-Mage"
    And the stack resolves
    Then "Dour Port-Mage" triggered 1 time

  @proves:dour-port-mage
  Scenario: Of the commanders that go to the command zone, only its controller's creatures count
    Given it is a Commander game
    And Alice controls "Dour Port-Mage", "Isamaru, Hound of Konda", "Jace Beleren", 6 "Island", 3 "Forest"
    And "Isamaru, Hound of Konda" is Alice's commander
    And "Jace Beleren" is Alice's commander
    And Bob controls "Jasmine Boreal"
    And Alice has 3 "Temporal Spring" in hand
    And "Jasmine Boreal" is Bob's commander
    When Alice casts "Temporal Spring" targeting "Jace Beleren"
    And the stack resolves
    And Alice answers "may" with yes
    And Alice casts "Temporal Spring" targeting "Jasmine Boreal"
    And the stack resolves
    And Bob answers "may" with yes
    Then Alice has priority
    And "Dour Port-Mage" triggered 0 times
    When Alice casts "Temporal Spring" targeting "Isamaru, Hound of Konda"
    And the stack resolves
    And Alice answers "may" with yes
    Then "Dour Port-Mage" triggered 1 time

  @proves:dour-port-mage
  Scenario: It doesn't count its own trip to the command zone
    Given it is a Commander game
    And Alice controls "Dour Port-Mage", 2 "Island", "Forest"
    And "Dour Port-Mage" is Alice's commander
    And Alice has "Temporal Spring" in hand
    When Alice casts "Temporal Spring" targeting "Dour Port-Mage"
    And the stack resolves
    And Alice answers "may" with yes
    Then "Dour Port-Mage" triggered 0 times

  @proves:dour-port-mage
  Scenario Outline: A creature spell that <answer> takes off the stack doesn't count
    Given Alice controls "Dour Port-Mage"
    And Alice has "Memnite" in hand
    And Bob controls 3 "Island"
    And Bob has "<answer>" in hand
    When Alice casts "Memnite"
    And Bob casts "<answer>" targeting "Memnite"
    And the stack resolves
    Then "Dour Port-Mage" triggered 0 times

    Examples:
      | answer       |
      | Memory Lapse |
      | Dissipate    |

  @proves:dour-port-mage
  Scenario: A commander that goes from the stack to the command zone doesn't count
    Given it is a Commander game
    And Alice controls "Dour Port-Mage", "Plains"
    And Alice has "Isamaru, Hound of Konda" in the command zone
    And Bob controls 2 "Island"
    And Bob has "Memory Lapse" in hand
    When Alice casts "Isamaru, Hound of Konda" in the command zone
    And Bob casts "Memory Lapse" targeting "Isamaru, Hound of Konda"
    And the stack resolves
    And Alice answers "may" with yes
    Then "Dour Port-Mage" triggered 0 times
