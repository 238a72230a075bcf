@proves:dingus-egg
Feature: Dingus Egg

  Scenario: Each destroyed land costs its controller 2 damage
    Given Alice controls "Dingus Egg", "Island"
    And Alice has "Tsunami" in hand
    And Alice has {G}{G}{G}{G} in her mana pool
    And Bob controls 2 "Island"
    When Alice casts "Tsunami"
    And the stack resolves
    Then Alice has 18 life
    And Bob has 16 life

  Scenario: It hits the land's controller, not its owner
    Given Alice controls "Dingus Egg", 3 "Forest"
    And Alice has "Ice Storm" in hand
    And Bob controls "Island"
    And "Island" is owned by Alice
    When Alice casts "Ice Storm" targeting "Island"
    And the stack resolves
    Then Alice has 20 life
    And Bob has 18 life

  Scenario: A creature's death and a land's return to hand do nothing
    Given Alice controls "Dingus Egg", "Living Lands", "Forest", "Grizzly Bears"
    And Alice has "Lightning Bolt", "Unsummon" in hand
    And Alice has {R}{U} in her mana pool
    When Alice casts "Lightning Bolt" targeting "Grizzly Bears"
    And Alice casts "Unsummon" targeting "Forest"
    And the stack resolves
    Then Alice has 20 life

  @proves:dingus-egg
  Scenario: The artifact deals the damage, not the land
    Given the card:
      """
      CARD Test Shield
      TYPE Enchantment
      STATIC
        prevent deals-damage(land)
      END
      """
    And Alice controls "Dingus Egg", "Test Shield", 2 "Swamp"
    And Alice has "Sinkhole" in hand
    And Bob controls "Forest"
    When Alice casts "Sinkhole" targeting "Forest"
    And the stack resolves
    Then Bob has 18 life
