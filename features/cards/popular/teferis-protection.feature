Feature: Teferi's Protection

  @proves:teferis-protection
  Scenario: Life is neither gained nor lost, also in the next player's turn
    Given the card:
      """
      CARD Common Feast
      COST 0
      TYPE Sorcery
      SPELL
        gain-life player, 3
      END
      """
    And Alice controls 3 "Plains"
    And Alice has "Teferi's Protection" in hand
    And Bob controls 4 "Swamp"
    And Bob has "Crushing Disappointment", "Common Feast" in hand
    When Alice casts "Teferi's Protection"
    And the game advances to Bob's precombat main phase
    And Bob casts "Crushing Disappointment"
    And the stack resolves
    Then Alice has 20 life
    And Bob has 18 life
    When Bob casts "Common Feast"
    And the stack resolves
    Then Alice has 20 life
    And Bob has 21 life

  @proves:teferis-protection
  Scenario: It protects even from itself
    Given the card:
      """
      CARD Echo of Spells
      COST 0
      TYPE Artifact
      ACTIVATED {0}
        damage former(card & in(exile)), 2, opponent
      TRIGGERED dealt-damage(player)
        draw you, 1
      END
      """
    And Alice controls 3 "Plains"
    And Alice has "Teferi's Protection" in hand
    And Bob controls "Echo of Spells"
    When Alice casts "Teferi's Protection"
    And the stack resolves
    And Bob activates "Echo of Spells"
    And the stack resolves
    Then "Echo of Spells" triggered 0 times
