Feature: Cruelclaw's Heist

  @proves:cruelclaws-heist
  Scenario: The stolen card can't be played as a land
    Given Alice controls 2 "Swamp"
    And Alice has "Cruelclaw's Heist" in hand
    And Bob has "Bala Ged Recovery" in hand
    When Alice casts "Cruelclaw's Heist" using gift targeting Bob
    And the stack resolves
    And Alice answers "choose" with "Bala Ged Recovery"
    Then Bob has "Bala Ged Recovery" in exile
    And Alice cannot play Bob's "Bala Ged Sanctuary" in exile
