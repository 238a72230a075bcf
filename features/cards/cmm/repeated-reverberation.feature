Feature: Repeated Reverberation

  @proves:repeated-reverberation
  Scenario: An opponent's loyalty ability isn't copied
    Given it is Bob's precombat main phase
    And Alice controls 4 "Mountain"
    And Alice has "Repeated Reverberation" in hand
    And Bob controls "Jace Beleren"
    When Alice casts "Repeated Reverberation"
    And the stack resolves
    And Bob activates ability 1 of "Jace Beleren"
    And the stack resolves
    Then Bob has 1 card in hand

  @proves:repeated-reverberation
  Scenario: An ability that waits under the spell isn't copied
    Given Alice controls 4 "Mountain", 4 "Plains", "Brindle Boar"
    And Alice has "Repeated Reverberation", "Angel's Mercy" in hand
    When Alice casts "Repeated Reverberation" paying with 4 "Mountain"
    And the stack resolves
    And Alice activates "Brindle Boar"
    And Alice casts "Angel's Mercy"
    And the top of the stack resolves
    Then Alice has priority
    And the stack is "Angel's Mercy", "Angel's Mercy", "Angel's Mercy", "Brindle Boar"

  @proves:repeated-reverberation
  Scenario: Of two abilities on the stack, the loyalty ability is the one copied
    Given the card:
      """
      CARD Test Walker
      TYPE Planeswalker
      LOYALTY 3
      STATIC
        activate-as-instant you, ability-of(this)
      ACTIVATED loyalty(1)
        gain-life you, 1
      END
      """
    And Alice controls 4 "Mountain", "Brindle Boar", "Test Walker"
    And Alice has "Repeated Reverberation" in hand
    When Alice casts "Repeated Reverberation"
    And the stack resolves
    And Alice activates "Brindle Boar"
    And Alice activates "Test Walker"
    And the stack resolves
    Then Alice has 27 life
