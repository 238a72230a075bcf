Feature: Psychic Venom

  @proves:psychic-venom
  Scenario: Tapping the land for mana costs its controller 2 damage
    Given Alice controls 2 "Island"
    And Alice has "Psychic Venom" in hand
    And Bob controls "Forest", "Mountain", "Grizzly Bears"
    Then Alice cannot cast "Psychic Venom" targeting "Grizzly Bears" because of target
    And Alice can cast "Psychic Venom" targeting "Island"
    When Alice casts "Psychic Venom" targeting "Forest"
    And the stack resolves
    And Bob taps "Mountain" for {R}
    And Bob taps "Forest" for {G}
    And the stack resolves
    Then Bob has 18 life
    And Alice has 20 life

  @proves:psychic-venom @ruling
  Scenario: Any other tapping counts too
    Given Alice controls "Psychic Venom", "Icy Manipulator", "Island", "Forest"
    And "Psychic Venom" is attached to "Forest"
    And "Forest" is owned by Bob
    When Alice activates "Icy Manipulator" targeting "Forest" paying with "Island"
    And the stack resolves
    Then Alice has 18 life
    And Bob has 20 life

  @proves:psychic-venom
  Scenario: The Aura deals the damage, not the land
    Given the card:
      """
      CARD Test Shield
      TYPE Enchantment
      STATIC
        prevent deals-damage(land)
      END
      """
    And Bob controls "Psychic Venom", "Test Shield"
    And Alice controls "Forest"
    And "Psychic Venom" is attached to "Forest"
    When Alice taps "Forest" for {G}
    And the stack resolves
    Then Alice has 18 life

  @proves:psychic-venom
  Scenario: The land that was tapped counts, even if the Aura moves in response
    Given the card:
      """
      CARD Test Shift
      COST 0
      TYPE Instant
      SPELL
        target $aura, Aura
        target $land, land
        attach $aura, $land
      END
      """
    And Bob controls "Psychic Venom", "Island"
    And Bob has "Test Shift" in hand
    And Alice controls "Forest", "Plains"
    And "Psychic Venom" is attached to "Forest"
    When Alice taps "Forest" for {G}
    And Bob casts "Test Shift" targeting "Psychic Venom", "Island"
    And the stack resolves
    Then Alice has 18 life
    And Bob has 20 life
