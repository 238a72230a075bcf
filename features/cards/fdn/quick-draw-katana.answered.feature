Feature: Quick-Draw Katana

  @answered @model-labelled @proves:quick-draw-katana
  Scenario: Hill Giant has first strike
    Given Alice controls "Hill Giant", "Quick-Draw Katana"
    And "Quick-Draw Katana" is attached to "Hill Giant"
    Then "Hill Giant" is 5/3
    And "Hill Giant" has first strike

  @answered @model-labelled @proves:quick-draw-katana
  Scenario: Merfolk of the Pearl Trident is 1/1
    Given it is Bob's precombat main phase
    And Alice controls "Merfolk of the Pearl Trident", "Quick-Draw Katana"
    And "Quick-Draw Katana" is attached to "Merfolk of the Pearl Trident"
    Then "Merfolk of the Pearl Trident" is 1/1

  @answered @model-labelled @proves:quick-draw-katana
  Scenario: Alice cannot use equip of Quick-Draw Katana because of cost
    Given Alice controls "Craw Wurm", "Quick-Draw Katana", "Forest"
    Then Alice cannot use equip of "Quick-Draw Katana" because of cost

  @answered @model-labelled @proves:quick-draw-katana
  Scenario: Alice can use equip of Quick-Draw Katana
    Given Alice controls "Savannah Lions", "Quick-Draw Katana", 2 "Forest"
    Then Alice can use equip of "Quick-Draw Katana"
