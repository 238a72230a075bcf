Feature: Blasphemous Act

  @answered @model-labelled @proves:blasphemous-act
  Scenario: After Alice casts Blasphemous Act, Alice controls 7 tapped lands
    Given Alice controls 7 "Mountain", "Ancient Brontodon", "Craw Wurm"
    And Alice has "Blasphemous Act" in hand
    Then Alice can cast "Blasphemous Act"
    When Alice casts "Blasphemous Act"
    And the stack resolves
    Then Alice has 1 "Ancient Brontodon" in graveyard
    And Alice controls 7 tapped lands

  @answered @model-labelled @proves:blasphemous-act
  Scenario: After Alice casts Blasphemous Act, Alice controls 1 Garruk Wildspeaker
    Given Alice controls 9 "Mountain", "Garruk Wildspeaker"
    And Alice has "Blasphemous Act" in hand
    When Alice casts "Blasphemous Act"
    And the stack resolves
    Then Alice controls 1 "Garruk Wildspeaker"
