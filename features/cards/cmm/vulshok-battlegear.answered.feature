Feature: Vulshok Battlegear

  @answered @model-labelled @proves:vulshok-battlegear
  Scenario: Ancient Brontodon is 12/12
    Given Alice controls "Ancient Brontodon", "Vulshok Battlegear"
    And "Vulshok Battlegear" is attached to "Ancient Brontodon"
    Then "Ancient Brontodon" is 12/12

  @answered @model-labelled @proves:vulshok-battlegear
  Scenario: Alice cannot use equip of Vulshok Battlegear because of cost
    Given Alice controls "Hill Giant", "Vulshok Battlegear", 2 "Forest"
    Then Alice cannot use equip of "Vulshok Battlegear" because of cost

  @answered @model-labelled @proves:vulshok-battlegear
  Scenario: Alice can use equip of Vulshok Battlegear
    Given Alice controls "Craw Wurm", "Vulshok Battlegear", 3 "Forest"
    Then Alice can use equip of "Vulshok Battlegear"
