Feature: Leyline Axe

  @answered @model-labelled @proves:leyline-axe
  Scenario: Craw Wurm has trample
    Given Alice controls "Leyline Axe"
    And Bob controls "Craw Wurm"
    And "Leyline Axe" is attached to "Craw Wurm"
    Then "Craw Wurm" is 7/5
    And "Craw Wurm" has double strike
    And "Craw Wurm" has trample

  @answered @model-labelled @proves:leyline-axe
  Scenario: Alice cannot use equip of Leyline Axe because of cost
    Given Alice controls "Grizzly Bears", "Leyline Axe", 2 "Forest"
    Then Alice cannot use equip of "Leyline Axe" because of cost

  @answered @model-labelled @proves:leyline-axe
  Scenario: Alice can use equip of Leyline Axe
    Given Alice controls "Craw Wurm", "Leyline Axe", 3 "Forest"
    Then Alice can use equip of "Leyline Axe"
