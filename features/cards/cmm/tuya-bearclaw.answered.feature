Feature: Tuya Bearclaw

  @answered @model-labelled @proves:tuya-bearclaw
  Scenario: After Alice attacks with Tuya Bearclaw, Tuya Bearclaw is 2/2 by Bob's upkeep
    Given Alice controls "Tuya Bearclaw", "Obsianus Golem"
    And Bob controls "Craw Wurm"
    When Alice attacks with "Tuya Bearclaw"
    And the stack resolves
    Then "Tuya Bearclaw" is 6/6
    When the game advances to Bob's upkeep
    Then "Tuya Bearclaw" is 2/2

  @answered @model-labelled @proves:tuya-bearclaw
  Scenario: After Alice attacks with Tuya Bearclaw, Tuya Bearclaw is 2/2
    Given it is Bob's precombat main phase
    And Alice controls "Tuya Bearclaw", "Hill Giant"
    And Bob controls "Fire Elemental"
    When Bob attacks with "Fire Elemental"
    And Alice blocks "Fire Elemental" with "Hill Giant"
    And the game advances to Alice's upkeep
    And Alice attacks with "Tuya Bearclaw"
    And the stack resolves
    Then "Tuya Bearclaw" is 2/2
