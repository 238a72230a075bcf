Feature: Shoreline Looter

  @proves:shoreline-looter
  Scenario: Combat damage that is turned on its own controller counts
    Given the card:
      """
      CARD Turned Blade
      COST 0
      TYPE Enchantment
      STATIC
        redirect deals-damage(creature, to: you), opponent
      END
      """
    And Alice controls "Shoreline Looter"
    And Bob controls "Turned Blade"
    When Alice attacks with "Shoreline Looter"
    And combat ends
    Then Alice has 19 life
    And Alice has 1 card in graveyard
