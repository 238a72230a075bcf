Feature: Coiling Rebirth

  @proves:coiling-rebirth
  Scenario: The copy is a 1/1
    Given Alice controls 5 "Swamp"
    And Alice has "Coiling Rebirth" in hand
    And Alice has "Craw Wurm" in graveyard
    When Alice casts "Coiling Rebirth" using gift targeting "Craw Wurm" in graveyard
    And the stack resolves
    Then the copy of "Craw Wurm" is 1/1
    And the original "Craw Wurm" is 6/4
