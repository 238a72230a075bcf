Feature: Bishop's Soldier

  @answered @model-labelled @proves:bishops-soldier
  Scenario: Bishop's Soldier has lifelink
    Given Alice controls "Bishop's Soldier"
    Then "Bishop's Soldier" has lifelink
