@proves:ankh-of-mishra
Feature: Ankh of Mishra

  Scenario: Each land that enters costs its controller 2 damage
    Given Alice controls "Ankh of Mishra"
    And Alice has "Forest", "Mox Jet" in hand
    And Bob has "Island" in hand
    When Alice casts "Mox Jet"
    And the stack resolves
    And Alice plays "Forest"
    And the stack resolves
    Then Alice has 18 life
    And Bob has 20 life
    When the game advances to Bob's precombat main
    And Bob plays "Island"
    And the stack resolves
    Then Alice has 18 life
    And Bob has 18 life

  @ruling
  Scenario: A land put onto the battlefield counts too
    Given the card:
      """
      CARD Sudden Meadow
      COST 0
      TYPE Instant
      SPELL
        move land & in(hand, of: you), battlefield
      END
      """
    And Alice controls "Ankh of Mishra"
    And Alice has "Forest", "Sudden Meadow" in hand
    When Alice casts "Sudden Meadow"
    And the stack resolves
    Then Alice has 18 life

  @ruling
  Scenario: It hits whoever controls the land as the ability resolves
    Given the card:
      """
      CARD Quick Theft
      COST 0
      TYPE Instant
      SPELL
        target $it, permanent
        lasting forever
          affect $it, controller(you)
      END
      """
    And Alice controls "Ankh of Mishra"
    And Alice has "Forest" in hand
    And Bob has "Quick Theft" in hand
    When Alice plays "Forest"
    And Bob casts "Quick Theft" targeting "Forest"
    And the stack resolves
    Then Alice has 20 life
    And Bob has 18 life

  @ruling
  Scenario: If the land has gone it hits its last controller
    Given the card:
      """
      CARD Quick Theft
      COST 0
      TYPE Instant
      SPELL
        target $it, permanent
        lasting forever
          affect $it, controller(you)
      END
      """
    And the card:
      """
      CARD Common Ruin
      COST 0
      TYPE Instant
      SPELL
        destroy land & basic
      END
      """
    And Alice controls "Ankh of Mishra"
    And Alice has "Forest" in hand
    And Bob has "Quick Theft", "Common Ruin" in hand
    When Alice plays "Forest"
    And Bob casts "Quick Theft" targeting "Forest"
    And the top of the stack resolves
    And Bob casts "Common Ruin"
    And the stack resolves
    Then Alice has "Forest" in graveyard
    And Alice has 20 life
    And Bob has 18 life

  @proves:ankh-of-mishra
  Scenario: The artifact deals the damage, not the land
    Given the card:
      """
      CARD Test Shield
      TYPE Enchantment
      STATIC
        prevent deals-damage(land)
      END
      """
    And Bob controls "Ankh of Mishra", "Test Shield"
    And Alice has "Forest" in hand
    When Alice plays "Forest"
    And the stack resolves
    Then Alice has 18 life
