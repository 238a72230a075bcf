Feature: Basilisk Collar

  @answered @model-labelled @proves:basilisk-collar
  Scenario: Obsianus Golem has lifelink
    Given Alice controls "Obsianus Golem", "Basilisk Collar"
    And "Basilisk Collar" is attached to "Obsianus Golem"
    Then "Obsianus Golem" has deathtouch
    And "Obsianus Golem" has lifelink

  @answered @model-labelled @proves:basilisk-collar
  Scenario: Alice cannot use equip of Basilisk Collar because of cost
    Given Alice controls "Hill Giant", "Basilisk Collar", "Forest"
    Then Alice cannot use equip of "Basilisk Collar" because of cost

  @answered @model-labelled @proves:basilisk-collar
  Scenario: Alice can use equip of Basilisk Collar
    Given Alice controls "Craw Wurm", "Basilisk Collar", 2 "Forest"
    Then Alice can use equip of "Basilisk Collar"
