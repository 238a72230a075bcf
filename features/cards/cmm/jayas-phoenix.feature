Feature: Jaya's Phoenix

  @proves:jayas-phoenix
  Scenario: An opponent's loyalty ability isn't copied
    Given the card:
      """
      CARD Test Walker
      TYPE Planeswalker
      LOYALTY 3
      STATIC
        activate-as-instant you, ability-of(this)
      ACTIVATED loyalty(1)
        gain-life you, 1
      END
      """
    And Alice controls "Jaya's Phoenix"
    And Bob controls "Test Walker"
    When Alice attacks with "Jaya's Phoenix"
    And combat ends
    And Bob activates "Test Walker"
    And the stack resolves
    Then Alice has 20 life
    And Bob has 18 life

  @proves:jayas-phoenix
  Scenario: A loyalty ability that it has itself is copied
    Given the card:
      """
      CARD Test Spark
      TYPE Enchantment
      STATIC
        affect Phoenix
          gain
            activated loyalty(1)
              gain-life you, 1
      END
      """
    And Alice controls "Jaya's Phoenix", "Test Spark"
    When Alice attacks with "Jaya's Phoenix"
    And combat ends
    And Alice activates "Jaya's Phoenix"
    And the stack resolves
    Then Alice has 22 life
