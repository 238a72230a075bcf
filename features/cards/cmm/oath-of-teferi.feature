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

  @proves:oath-of-teferi
  Scenario: An opponent's planeswalker still works once
    Given it is Bob's precombat main phase
    And Alice controls "Oath of Teferi"
    And Bob controls "Jace Beleren"
    When Bob activates ability 1 of "Jace Beleren"
    And the stack resolves
    Then Bob cannot activate ability 1 of "Jace Beleren"
