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
    Given Alice controls "Ankh of Mishra", "Island", "Forest"
    And Alice has "Forest", "Growth Spiral" in hand
    And Alice will answer "may" with yes
    When Alice casts "Growth Spiral"
    And the stack resolves
    Then Alice has 18 life

  @ruling
  Scenario: It hits whoever controls the land as the ability resolves
    Given Alice controls "Ankh of Mishra"
    And Alice has "Forest" in hand
    And Bob controls 5 "Mountain"
    And Bob has "Word of Seizing" in hand
    When Alice plays "Forest"
    And Bob casts "Word of Seizing" targeting "Forest"
    And the stack resolves
    Then Alice has 20 life
    And Bob has 18 life

  @ruling
  Scenario: If the land has gone it hits its last controller
    Given Alice controls "Ankh of Mishra"
    And Alice has "Forest" in hand
    And Bob controls 10 "Mountain"
    And Bob has "Word of Seizing", "Fissure" in hand
    When Alice plays "Forest"
    And Bob casts "Word of Seizing" targeting "Forest"
    And the top of the stack resolves
    And Bob casts "Fissure" targeting "Forest"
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
