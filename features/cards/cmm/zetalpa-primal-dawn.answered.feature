Feature: Zetalpa, Primal Dawn

  @answered @model-labelled @proves:zetalpa-primal-dawn
  Scenario: After Alice casts Zetalpa, Primal Dawn, Zetalpa, Primal Dawn has indestructible
    Given Alice controls 8 "Plains"
    And Alice has "Zetalpa, Primal Dawn" in hand
    When Alice casts "Zetalpa, Primal Dawn"
    And the stack resolves
    Then "Zetalpa, Primal Dawn" has flying
    And "Zetalpa, Primal Dawn" has double strike
    And "Zetalpa, Primal Dawn" has vigilance
    And "Zetalpa, Primal Dawn" has trample
    And "Zetalpa, Primal Dawn" has indestructible
