Feature: Archway Angel

  @answered @model-labelled @proves:archway-angel
  Scenario: After Alice casts Archway Angel, Bob has 20 life
    Given Alice controls 4 "Plains", "Azorius Guildgate", "Baldur's Gate"
    And Alice has "Archway Angel" in hand
    And Bob controls "Baldur's Gate"
    When Alice casts "Archway Angel"
    And the stack resolves
    Then Alice has 24 life
    And "Archway Angel" has flying
    And Bob has 20 life
