Feature: Chart a Course

  @proves:chart-a-course
  Scenario: An opponent's attack doesn't spare the discard
    Given it is Bob's precombat main phase
    And Alice controls "Vedalken Orrery", 2 "Island"
    And Alice has "Chart a Course" in hand
    And Bob controls "Grizzly Bears"
    When Bob attacks with "Grizzly Bears"
    And combat ends
    And Alice casts "Chart a Course"
    And the stack resolves
    Then Alice has 1 card in hand
