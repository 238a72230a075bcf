Feature: Fireshrieker

  @answered @model-labelled @proves:fireshrieker
  Scenario: Merfolk of the Pearl Trident has double strike
    Given Alice controls "Merfolk of the Pearl Trident", "Fireshrieker"
    And "Fireshrieker" is attached to "Merfolk of the Pearl Trident"
    Then "Merfolk of the Pearl Trident" has double strike

  @answered @model-labelled @proves:fireshrieker
  Scenario: After Alice casts Fireshrieker and Alice uses equip of Fireshrieker, Alice cannot use equip of Fireshrieker because of cost
    Given Alice controls "Air Elemental", 5 "Forest"
    And Alice has "Fireshrieker" in hand
    When Alice casts "Fireshrieker"
    And the stack resolves
    Then Alice can use equip of "Fireshrieker"
    When Alice uses equip of "Fireshrieker" targeting "Air Elemental"
    And the stack resolves
    Then Alice cannot use equip of "Fireshrieker" because of cost
