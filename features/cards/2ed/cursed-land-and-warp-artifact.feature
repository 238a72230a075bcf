Feature: Cursed Land and Warp Artifact

  @proves:<card>
  Scenario Outline: The host's controller takes 1 damage in their own upkeep only
    Given Alice has "<card>" in hand
    And Alice controls 4 "Swamp", "Gray Ogre"
    And Bob controls "<host>"
    Then Alice cannot cast "<card>" targeting "Gray Ogre" because of target
    When Alice casts "<card>" targeting "<host>"
    And the stack resolves
    And the game advances to Bob's upkeep
    And the stack resolves
    Then Bob has 19 life
    And Alice has 20 life
    When the game advances to Alice's precombat main
    Then Bob has 19 life
    And Alice has 20 life

    Examples:
      | card          | host     |
      | Cursed Land   | Forest   |
      | Warp Artifact | Sol Ring |

  @proves:<card>
  Scenario Outline: On your own permanent it hurts you
    Given it is Bob's end step
    And Alice controls "<host>", "<card>"
    And "<card>" is attached to "<host>"
    When the game advances to Alice's upkeep
    And the stack resolves
    Then Alice has 19 life
    And Bob has 20 life

    Examples:
      | card          | host     |
      | Cursed Land   | Forest   |
      | Warp Artifact | Sol Ring |

  @proves:cursed-land
  Scenario: Cursed Land is the source, and its host's controller is hit, not the owner
    Given the card:
      """
      CARD Test Shield
      TYPE Enchantment
      STATIC
        prevent deals-damage(land)
      END
      """
    And Alice controls "Cursed Land", "Test Shield"
    And Bob controls "Forest"
    And "Forest" is owned by Alice
    And "Cursed Land" is attached to "Forest"
    When the game advances to Bob's upkeep
    Then the stack is "Cursed Land"
    When the stack resolves
    Then Bob has 19 life
    And Alice has 20 life

  @proves:warp-artifact
  Scenario: Warp Artifact is the source, and its host's controller is hit, not the owner
    Given Alice controls "Warp Artifact"
    And Bob controls "Sol Ring", "Sphere of Purity"
    And "Sol Ring" is owned by Alice
    And "Warp Artifact" is attached to "Sol Ring"
    When the game advances to Bob's upkeep
    Then the stack is "Warp Artifact"
    When the stack resolves
    Then Bob has 19 life
    And Alice has 20 life

  @proves:cursed-land
  Scenario: Cursed Land hits the player whose upkeep it is, even if its host changes hands in response
    Given Alice controls "Cursed Land", 5 "Mountain"
    And Alice has "Word of Seizing" in hand
    And Bob controls "Forest"
    And "Cursed Land" is attached to "Forest"
    When the game advances to Bob's upkeep
    And Alice casts "Word of Seizing" targeting "Forest"
    And the stack resolves
    Then Bob has 19 life
    And Alice has 20 life

  @proves:warp-artifact
  Scenario: Warp Artifact hits the player whose upkeep it is, even if its host changes hands in response
    Given Alice controls "Warp Artifact", 5 "Mountain"
    And Alice has "Word of Seizing" in hand
    And Bob controls "Sol Ring"
    And "Warp Artifact" is attached to "Sol Ring"
    When the game advances to Bob's upkeep
    And Alice casts "Word of Seizing" targeting "Sol Ring"
    And the stack resolves
    Then Bob has 19 life
    And Alice has 20 life
