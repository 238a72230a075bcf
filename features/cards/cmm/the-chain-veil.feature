Feature: The Chain Veil

  Background:
    Given Alice controls "The Chain Veil"
    And the card:
      """
      CARD Walker
      COST 0
      TYPE Planeswalker
      LOYALTY 3
      ACTIVATED loyalty(1)
        draw you, 0
      ACTIVATED {0}
        untap artifact
      END
      """
    And the card:
      """
      CARD Loyal Idol
      COST 0
      TYPE Enchantment
      ACTIVATED loyalty(1)
        draw you, 0
      STATIC
        activate-as-instant player, ability-of(planeswalker)
      END
      """

  @proves:the-chain-veil
  Scenario: Without a loyalty ability its controller loses 2 life, in their own turn only
    Given Alice controls "Walker"
    When Alice activates ability 2 of "Walker"
    And the game advances to Alice's end step
    Then Alice has 20 life
    And the stack has 1 object
    When the game advances to Alice's upkeep
    Then Alice has 18 life
    And Bob has 20 life

  @proves:the-chain-veil
  Scenario: A planeswalker that was used and is gone still counts
    Given Alice controls "Walker", 3 "Swamp"
    And Alice has "Hero's Downfall" in hand
    When Alice activates ability 1 of "Walker"
    And Alice casts "Hero's Downfall" targeting "Walker"
    And the turn ends
    Then "The Chain Veil" triggered 0 times
    And Alice has 20 life

  @proves:the-chain-veil
  Scenario: Each activation allows one more loyalty ability, also of a later planeswalker, for this turn
    Given Alice controls 8 "Swamp"
    And Alice has "Walker" in hand
    When Alice activates "The Chain Veil"
    And the stack resolves
    Then "The Chain Veil" is tapped
    And Alice controls 4 tapped "Swamp"
    When Alice casts "Walker"
    And the stack resolves
    And Alice activates ability 1 of "Walker"
    Then Alice cannot activate ability 1 of "Walker" because of timing
    When the stack resolves
    Then Alice can activate ability 1 of "Walker"
    When Alice activates ability 1 of "Walker"
    And the stack resolves
    Then Alice cannot activate ability 1 of "Walker"
    When Alice activates ability 2 of "Walker"
    And the stack resolves
    And Alice activates "The Chain Veil"
    And the stack resolves
    And Alice activates ability 1 of "Walker"
    And the stack resolves
    Then "Walker" has 6 loyalty
    And Alice cannot activate ability 1 of "Walker"
    When the game advances to turn 5
    And the game advances to Alice's precombat main phase
    And Alice activates ability 1 of "Walker"
    And the stack resolves
    Then Alice cannot activate ability 1 of "Walker"

  @proves:the-chain-veil
  Scenario: An opponent's planeswalker gains nothing
    Given it is Bob's precombat main phase
    And Alice controls 4 "Swamp"
    And Bob controls "Walker"
    When Alice activates "The Chain Veil"
    And the stack resolves
    And Bob activates ability 1 of "Walker"
    And the stack resolves
    Then Bob cannot activate ability 1 of "Walker"

  @proves:the-chain-veil
  Scenario: The loyalty ability of what is no planeswalker neither counts nor is allowed again
    Given Alice controls "Loyal Idol", 4 "Swamp"
    When Alice activates "The Chain Veil"
    And the stack resolves
    And Alice activates "Loyal Idol"
    And the stack resolves
    Then Alice cannot activate "Loyal Idol"
    When the turn ends
    Then Alice has 18 life

  @proves:the-chain-veil
  Scenario: An opponent's loyalty ability doesn't count
    Given Bob controls "Loyal Idol", "Walker"
    When Bob activates ability 1 of "Walker"
    And the turn ends
    Then Alice has 18 life

  @proves:the-chain-veil @cr:603.4
  Scenario: A loyalty ability in response saves the life
    Given Alice controls "Loyal Idol", "Walker"
    When the game advances to Alice's end step
    And Alice activates ability 1 of "Walker"
    And the stack resolves
    Then "The Chain Veil" triggered 1 time
    And Alice has 20 life
