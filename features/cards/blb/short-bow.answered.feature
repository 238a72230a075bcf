Feature: Short Bow

  @answered @model-labelled @proves:short-bow
  Scenario: Alice cannot use equip of Short Bow because of cost
    Given Alice controls "Short Bow", "Hill Giant"
    Then "Short Bow" has equip
    And Alice cannot use equip of "Short Bow" because of cost

  @answered @model-labelled @proves:short-bow
  Scenario: Merfolk of the Pearl Trident has vigilance
    Given Alice controls "Merfolk of the Pearl Trident", "Short Bow"
    And "Short Bow" is attached to "Merfolk of the Pearl Trident"
    Then "Merfolk of the Pearl Trident" is 2/2
    And "Merfolk of the Pearl Trident" has reach
    And "Merfolk of the Pearl Trident" has vigilance

  @answered @model-labelled @proves:short-bow
  Scenario: Alice can use equip of Short Bow
    Given Alice controls "Short Bow", "Forest", "Hill Giant"
    Then Alice can use equip of "Short Bow"
