Feature: Quaketusk Boar

  @answered @model-labelled @proves:quaketusk-boar
  Scenario: After Alice casts Quaketusk Boar, Quaketusk Boar has haste
    Given Alice controls 5 "Mountain"
    And Alice has "Quaketusk Boar" in hand
    When Alice casts "Quaketusk Boar"
    And the stack resolves
    Then "Quaketusk Boar" has reach
    And "Quaketusk Boar" has trample
    And "Quaketusk Boar" has haste
