Feature: The engine's shortcuts give the results of the rules

  @cr:604.3
  Scenario: A card's size in a hand counts the colors that other cards define for themselves
    Given the card:
      """
      CARD Ash Counter
      COST 1
      TYPE Creature
      PT */1
      DEFINES
        base-pt count(red & card & in(graveyard)), 1
      END
      """
    And the card:
      """
      CARD Pale Flame
      COST R
      TYPE Instant
      KEYWORD devoid
      SPELL
        gain-life you, 1
      END
      """
    And Alice has "Ash Counter" in hand
    And Alice has 2 "Pale Flame", "Lightning Bolt" in her graveyard
    Then "Ash Counter" in hand is 1/1

  @cr:106.12b
  Scenario: A spell comes within reach when a lasting effect multiplies mana
    Given the card:
      """
      CARD Spring Flood
      COST 0
      TYPE Instant
      SPELL
        lasting this-turn
          change-amount tapped-for-mana(permanent, by: you), that-much * 2
      END
      """
    And Alice controls "Forest"
    And Alice has "Spring Flood", "Grizzly Bears" in hand
    When Alice casts "Spring Flood"
    And the stack resolves
    Then Alice can cast "Grizzly Bears"
    And the game's invariants hold

  Scenario: A spell comes within reach when the damage from its mana would be prevented
    Given the card:
      """
      CARD Brief Shelter
      COST 0
      TYPE Instant
      SPELL
        lasting this-turn
          prevent dealt-damage(player)
      END
      """
    And the card:
      """
      CARD Blood Sum
      COST W
      TYPE Sorcery
      SPELL extra-cost: life(3)
        gain-life you, 9
      END
      """
    And Alice has 3 life
    And Alice controls "Adarkar Wastes"
    And Alice has "Blood Sum" in hand
    And Bob has "Brief Shelter" in hand
    Then Alice cannot cast "Blood Sum" because of cost
    When Bob casts "Brief Shelter"
    And the stack resolves
    Then Alice can cast "Blood Sum"
    And the game's invariants hold
