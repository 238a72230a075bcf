Feature: Manabarbs

  @proves:manabarbs @ruling
  Scenario: Each land tapped for a spell triggers separately, above that spell
    Given Alice controls "Manabarbs", 2 "Forest"
    And Alice has "Grizzly Bears" in hand
    When Alice casts "Grizzly Bears"
    Then the stack is "Manabarbs", "Manabarbs", "Grizzly Bears"
    When the top of the stack resolves
    Then Alice has 19 life
    When the stack resolves
    Then Alice has 18 life
    And Bob has 20 life

  @proves:manabarbs @ruling
  Scenario: The opponent is hurt too, and can spend the mana in response
    Given Alice controls "Manabarbs"
    And Bob controls "Plains"
    And Bob has "Healing Salve" in hand
    And Bob has 1 life
    When Bob taps "Plains" for {W}
    And Bob casts "Healing Salve" choosing mode 1 targeting Bob
    And the stack resolves
    Then Bob has 3 life
    And Alice has 20 life

  @proves:manabarbs
  Scenario: Other mana sources, and lands tapped otherwise, are safe
    Given Alice controls "Manabarbs", "Sol Ring", "Icy Manipulator"
    And Bob controls "Island"
    When Alice activates "Icy Manipulator" targeting "Island"
    And the stack resolves
    Then "Manabarbs" triggered 0 times

  @proves:manabarbs
  Scenario: The enchantment hits the player who tapped the land, not its owner
    Given the card:
      """
      CARD Test Shield
      TYPE Enchantment
      STATIC
        prevent deals-damage(land)
      END
      """
    And Bob controls "Manabarbs", "Test Shield"
    And Alice controls "Forest"
    And "Forest" is owned by Bob
    When Alice taps "Forest" for {G}
    And the stack resolves
    Then Alice has 19 life
    And Bob has 20 life
