Feature: Apothecary Stomper

  @answered @model-labelled @proves:apothecary-stomper
  Scenario: After Alice casts Apothecary Stomper, Bob has 20 life
    Given Alice controls 6 "Forest"
    And Alice has "Apothecary Stomper" in hand
    When Alice casts "Apothecary Stomper"
    And the stack resolves
    Then Alice is asked "mode"
    When Alice answers "mode" with 2
    Then Alice has 24 life
    And "Apothecary Stomper" has vigilance
    And Bob has 20 life

  @answered @model-labelled @proves:apothecary-stomper
  Scenario: After Alice casts Apothecary Stomper, Apothecary Stomper is 6/6
    Given Alice controls 6 "Forest", "Air Elemental"
    And Alice has "Apothecary Stomper" in hand
    And Bob controls "Craw Wurm"
    When Alice casts "Apothecary Stomper"
    And the stack resolves
    And Alice answers "mode" with 1
    Then Alice cannot answer "target" with "Forest"
    And Alice cannot answer "target" with "Craw Wurm"
    When Alice answers "target" with "Apothecary Stomper"
    Then "Apothecary Stomper" is 6/6
