Feature: Yargle, Glutton of Urborg

  @answered @model-labelled @proves:yargle-glutton-of-urborg
  Scenario: After Alice casts Yargle, Glutton of Urborg, Alice controls 1 Yargle, Glutton of Urborg
    Given Alice controls 5 "Swamp"
    And Alice has "Yargle, Glutton of Urborg" in hand
    When Alice casts "Yargle, Glutton of Urborg"
    And the stack resolves
    Then Alice controls 1 "Yargle, Glutton of Urborg"
