Feature: Ondu Spiritdancer

  @answered @model-labelled @proves:ondu-spiritdancer
  Scenario: After Alice casts Nyxborn Courser, Bob controls no Nyxborn Courser
    Given Alice controls "Ondu Spiritdancer", 3 "Plains"
    And Alice has "Nyxborn Courser" in hand
    When Alice casts "Nyxborn Courser"
    And the stack resolves
    Then Alice is asked "may"
    When Alice answers "may" with yes
    Then Alice controls 2 "Nyxborn Courser"
    And Bob controls no "Nyxborn Courser"

  @answered @model-labelled @proves:ondu-spiritdancer
  Scenario: After Alice casts Merfolk Branchwalker, Alice is asked may
    Given Alice controls "Ondu Spiritdancer", 2 "Forest"
    And Alice has "Merfolk Branchwalker" in hand
    When Alice casts "Merfolk Branchwalker"
    And the stack resolves
    Then Alice is asked "may"

  @answered @model-labelled @proves:ondu-spiritdancer
  Scenario: After Alice casts Holy Strength targeting Ondu Spiritdancer, Alice has priority
    Given Alice controls "Ondu Spiritdancer", "Plains"
    And Alice has "Holy Strength" in hand
    When Alice casts "Holy Strength" targeting "Ondu Spiritdancer"
    And the stack resolves
    And Alice answers "may" with yes
    Then Alice has priority

  @answered @model-labelled @proves:ondu-spiritdancer
  Scenario: After Bob casts Nyxborn Courser, Bob has priority
    Given it is Bob's precombat main phase
    And Alice controls "Ondu Spiritdancer"
    And Bob controls 3 "Plains"
    And Bob has "Nyxborn Courser" in hand
    When Bob casts "Nyxborn Courser"
    And the stack resolves
    Then Bob has priority

  @answered @model-labelled @proves:ondu-spiritdancer
  Scenario: After Alice casts Nyxborn Courser, Alice is asked may
    Given Alice controls "Ondu Spiritdancer", 6 "Plains"
    And Alice has 2 "Nyxborn Courser" in hand
    When Alice casts "Nyxborn Courser"
    And the stack resolves
    And Alice answers "may" with no
    And Alice casts "Nyxborn Courser"
    And the stack resolves
    Then Alice is asked "may"
