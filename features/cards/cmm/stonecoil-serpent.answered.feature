Feature: Stonecoil Serpent

  @answered @model-labelled @proves:stonecoil-serpent
  Scenario: After Alice casts Stonecoil Serpent with X=3, Stonecoil Serpent is 3/3
    Given Alice controls 3 "Forest"
    And Alice has "Stonecoil Serpent" in hand
    When Alice casts "Stonecoil Serpent" with X=3
    And the stack resolves
    Then Alice controls 1 "Stonecoil Serpent"
    And "Stonecoil Serpent" has reach
    And "Stonecoil Serpent" has trample
    And "Stonecoil Serpent" is 3/3
