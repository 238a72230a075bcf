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
    And the stack resolves
    Then Alice has priority
    And Alice has 45 life
