Feature: Ulamog's Crusher

  @answered @model-labelled @proves:ulamogs-crusher
  Scenario: Alice cannot decline to attack
    Given Alice controls "Ulamog's Crusher"
    Then "Ulamog's Crusher" has annihilator 2
    And Alice cannot decline to attack
