Feature: What an Aura last enchanted

  @cr:608.2h
  Scenario Outline: An Aura's ability finds its host unless the host left first
    Given it is the start of Alice's turn
    And the card:
      """
      CARD Sweeper
      COST 0
      TYPE Land
      ACTIVATED {0}
        destroy artifact
      ACTIVATED {0}
        destroy enchantment
      ACTIVATED {0}
        destroy artifact | enchantment
      ACTIVATED {0}
        destroy enchantment
        destroy artifact
      END
      """
    And Alice controls <permanents>, "Sweeper"
    And "Mechanized Production" is attached to "Sol Ring"
    When Alice activates ability <ability> of "Sweeper"
    And the stack resolves
    Then Alice controls <left> artifacts

    Examples:
      | permanents                          | ability | left |
      | "Sol Ring", "Mechanized Production" | 1       | 0    |
      | "Sol Ring", "Mechanized Production" | 2       | 2    |
      | "Sol Ring", "Mechanized Production" | 3       | 1    |
      | "Mechanized Production", "Sol Ring" | 3       | 1    |
      | "Sol Ring", "Mechanized Production" | 4       | 1    |
