Feature: Jackdaw Savior

  @proves:jackdaw-savior
  Scenario: A Clone that died as a larger flyer can't return itself
    Given Alice controls "Jackdaw Savior", 4 "Island", 3 "Swamp"
    And Alice has "Clone", "Murder" in hand
    And Bob controls "Air Elemental"
    When Alice casts "Clone"
    And the stack resolves
    And Alice answers "may" with yes
    And Alice answers "choose" with "Air Elemental"
    And Alice casts "Murder" targeting Alice's "Air Elemental"
    And the top of the stack resolves
    Then the stack is empty
    And Alice has "Clone" in graveyard
