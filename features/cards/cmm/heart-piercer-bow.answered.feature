Feature: Heart-Piercer Bow

  @answered @model-labelled @proves:heart-piercer-bow
  Scenario: Alice cannot use equip of Heart-Piercer Bow because of cost
    Given Alice controls "Merfolk of the Pearl Trident", "Heart-Piercer Bow"
    Then "Heart-Piercer Bow" has equip
    And Alice cannot use equip of "Heart-Piercer Bow" because of cost

  @answered @model-labelled @proves:heart-piercer-bow
  Scenario: Alice can use equip of Heart-Piercer Bow
    Given the players are Alice, Bob and Carol
    And Alice controls "Grizzly Bears", "Heart-Piercer Bow", "Forest"
    Then Alice can use equip of "Heart-Piercer Bow"

  @answered @model-labelled @proves:heart-piercer-bow
  Scenario: After Alice attacks with Hill Giant, Obsianus Golem, Bob controls 1 Grizzly Bears
    Given Alice controls "Hill Giant", "Heart-Piercer Bow", "Obsianus Golem"
    And Bob controls "Grizzly Bears"
    And "Heart-Piercer Bow" is attached to "Hill Giant"
    When Alice attacks with "Hill Giant", "Obsianus Golem"
    And the stack resolves
    Then "Grizzly Bears" has 1 damage
    And Bob controls 1 "Grizzly Bears"
    And Alice has priority

  @answered @model-labelled @proves:heart-piercer-bow
  Scenario: After Alice attacks with Scathe Zombies, the stack has 0 objects
    Given Alice controls "Scathe Zombies", "Heart-Piercer Bow"
    And Bob controls "Island"
    And "Heart-Piercer Bow" is attached to "Scathe Zombies"
    When Alice attacks with "Scathe Zombies"
    Then the stack has 0 objects

  @answered @model-labelled @proves:heart-piercer-bow
  Scenario: After Alice attacks Carol with Craw Wurm, Hill Giant, the stack has 0 objects
    Given the players are Alice, Bob and Carol
    And Alice controls "Craw Wurm", "Heart-Piercer Bow", "Hill Giant"
    And Bob controls "Scathe Zombies"
    And "Heart-Piercer Bow" is attached to "Craw Wurm"
    When Alice attacks Carol with "Craw Wurm", "Hill Giant"
    Then the stack has 0 objects
