Feature: Empyrean Eagle

  @answered @model-labelled @proves:empyrean-eagle
  Scenario: Savannah Lions is 2/1
    Given Alice controls "Empyrean Eagle", "Air Elemental", "Savannah Lions"
    And Bob controls "Ornithopter"
    Then "Air Elemental" is 5/5
    And "Empyrean Eagle" has flying
    And "Empyrean Eagle" is 2/3
    And "Ornithopter" is 0/2
    And "Savannah Lions" is 2/1
