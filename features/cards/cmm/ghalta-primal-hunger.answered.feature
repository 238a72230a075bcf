Feature: Ghalta, Primal Hunger

  @answered @model-labelled @proves:ghalta-primal-hunger
  Scenario: After Alice casts Ghalta, Primal Hunger, Alice controls 6 tapped lands
    Given Alice controls 6 "Forest", "Craw Wurm"
    And Alice has "Ghalta, Primal Hunger" in hand
    And Bob controls "Hill Giant"
    Then Alice can cast "Ghalta, Primal Hunger"
    When Alice casts "Ghalta, Primal Hunger"
    And the stack resolves
    Then "Ghalta, Primal Hunger" has trample
    And Alice controls 6 tapped lands
