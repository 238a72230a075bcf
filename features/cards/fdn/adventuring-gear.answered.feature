Feature: Adventuring Gear

  @answered @model-labelled @proves:adventuring-gear
  Scenario: Alice cannot use equip of Adventuring Gear because of cost
    Given Alice controls "Hill Giant", "Adventuring Gear"
    Then "Adventuring Gear" has equip
    And Alice cannot use equip of "Adventuring Gear" because of cost

  @answered @model-labelled @proves:adventuring-gear
  Scenario: Alice can use equip of Adventuring Gear
    Given Alice controls "Adventuring Gear", "Craw Wurm", "Forest"
    Then Alice can use equip of "Adventuring Gear"

  @answered @model-labelled @proves:adventuring-gear
  Scenario: After Alice plays Plains, Hill Giant is 5/5
    Given Alice controls "Hill Giant", "Adventuring Gear"
    And Alice has "Plains" in hand
    And "Adventuring Gear" is attached to "Hill Giant"
    When Alice plays "Plains"
    And the stack resolves
    Then "Hill Giant" is 5/5

  @answered @model-labelled @proves:adventuring-gear
  Scenario: After Alice casts Memnite, Adventuring Gear triggered 0 times
    Given Alice controls "Grizzly Bears", "Adventuring Gear"
    And Alice has "Memnite" in hand
    When Alice casts "Memnite"
    And the stack resolves
    Then "Adventuring Gear" triggered 0 times

  @answered @model-labelled @proves:adventuring-gear
  Scenario: After Alice plays Forest, Hill Giant is 3/3 by Alice's precombat main phase
    Given Alice controls "Hill Giant", "Adventuring Gear"
    And Alice has "Forest" in hand
    And "Adventuring Gear" is attached to "Hill Giant"
    When Alice plays "Forest"
    And the game advances to Alice's precombat main phase
    Then "Hill Giant" is 3/3

  @answered @model-labelled @proves:adventuring-gear
  Scenario: After Bob plays Forest, Adventuring Gear triggered 0 times
    Given it is Bob's precombat main phase
    And Alice controls "Adventuring Gear"
    And Bob has "Forest" in hand
    When Bob plays "Forest"
    Then "Adventuring Gear" triggered 0 times
