Feature: Nemata, Grove Guardian

  @proves:nemata-grove-guardian
  Scenario: A Saproling that only later becomes a creature gets nothing
    Given Alice controls "Nemata, Grove Guardian", "Saproling Token of Sprout", "Firdoch Core", 4 "Forest"
    When Alice activates ability 2 of "Nemata, Grove Guardian"
    And Alice answers "sacrifice" with "Saproling Token"
    And the stack resolves
    And Alice activates ability 2 of "Firdoch Core"
    And the stack resolves
    Then "Firdoch Core" is 4/4
