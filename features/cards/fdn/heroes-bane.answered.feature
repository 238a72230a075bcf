Feature: Heroes' Bane

  @answered @model-labelled @proves:heroes-bane
  Scenario: After Alice casts Heroes' Bane and Alice activates Heroes' Bane, Alice controls 9 tapped lands
    Given Alice controls 9 "Forest"
    And Alice has "Heroes' Bane" in hand
    When Alice casts "Heroes' Bane"
    And the stack resolves
    Then Alice can activate "Heroes' Bane"
    When Alice activates "Heroes' Bane"
    And the stack resolves
    Then "Heroes' Bane" is 8/8
    And Alice controls 9 tapped lands

  @answered @model-labelled @proves:heroes-bane
  Scenario: After Alice casts Heroes' Bane and Alice activates Heroes' Bane, Heroes' Bane is 8/9
    Given Alice controls 9 "Forest", "Spidersilk Armor"
    And Alice has "Heroes' Bane" in hand
    When Alice casts "Heroes' Bane"
    And the stack resolves
    And Alice activates "Heroes' Bane"
    And the stack resolves
    Then "Heroes' Bane" is 8/9
