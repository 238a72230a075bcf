Feature: Dour Port-Mage

  @proves:dour-port-mage
  Scenario: Of the permanents that go to a library, only its controller's creatures count
    Given the card:
      """
      CARD Burying Stone
      COST 0
      TYPE Artifact
      ACTIVATED {0}
        target $permanent, permanent
        move $permanent, library
      END
      """
    And Alice controls "Dour Port-Mage", "Grizzly Bears", "Sol Ring"
    And Bob controls "Hill Giant", "Burying Stone"
    When Bob activates "Burying Stone" targeting "Sol Ring"
    And the stack resolves
    And Bob activates "Burying Stone" targeting "Hill Giant"
    And the stack resolves
    Then "Dour Port-Mage" triggered 0 times
    When Bob activates "Burying Stone" targeting "Grizzly Bears"
    And the stack resolves
    Then "Dour Port-Mage" triggered 1 time
    When Bob activates "Burying Stone" targeting "Dour Port-Mage"
    And the stack resolves
    Then "Dour Port-Mage" triggered 1 time

  @proves:dour-port-mage
  Scenario: Of the commanders that go to the command zone, only its controller's creatures count
    Given it is a Commander game
    And the card:
      """
      CARD Burying Stone
      COST 0
      TYPE Artifact
      ACTIVATED {0}
        target $permanent, permanent
        move $permanent, library
      END
      """
    And Alice controls "Dour Port-Mage", "Isamaru, Hound of Konda", "Jace Beleren"
    And "Isamaru, Hound of Konda" is Alice's commander
    And "Jace Beleren" is Alice's commander
    And Bob controls "Jasmine Boreal", "Burying Stone"
    And "Jasmine Boreal" is Bob's commander
    When Bob activates "Burying Stone" targeting "Jace Beleren"
    And the stack resolves
    And Alice answers "may" with yes
    And Bob activates "Burying Stone" targeting "Jasmine Boreal"
    And the stack resolves
    And Bob answers "may" with yes
    Then Alice has priority
    And "Dour Port-Mage" triggered 0 times
    When Bob activates "Burying Stone" targeting "Isamaru, Hound of Konda"
    And the stack resolves
    And Alice answers "may" with yes
    Then "Dour Port-Mage" triggered 1 time

  @proves:dour-port-mage
  Scenario: It doesn't count its own trip to the command zone
    Given it is a Commander game
    And the card:
      """
      CARD Burying Stone
      COST 0
      TYPE Artifact
      ACTIVATED {0}
        target $permanent, permanent
        move $permanent, library
      END
      """
    And Alice controls "Dour Port-Mage"
    And "Dour Port-Mage" is Alice's commander
    And Bob controls "Burying Stone"
    When Bob activates "Burying Stone" targeting "Dour Port-Mage"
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
