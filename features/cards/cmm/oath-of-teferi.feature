Feature: Oath of Teferi

  @proves:oath-of-teferi
  Scenario: A loyalty ability of another kind of permanent still works once
    Given the card:
      """
      CARD Test Relic
      TYPE Artifact
      ACTIVATED loyalty(1)
        gain-life you, 1
      END
      """
    And Alice controls "Oath of Teferi", "Test Relic"
    When Alice activates "Test Relic"
    And the stack resolves
    Then Alice cannot activate "Test Relic"
