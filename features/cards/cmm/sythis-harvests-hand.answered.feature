Feature: Sythis, Harvest's Hand

  @answered @model-labelled @proves:sythis-harvests-hand
  Scenario: After Alice casts Hill Giant, Alice has 20 life
    Given Alice controls "Sythis, Harvest's Hand", 4 "Mountain"
    And Alice has "Hill Giant" in hand
    When Alice casts "Hill Giant"
    And the stack resolves
    Then Alice has 20 life
