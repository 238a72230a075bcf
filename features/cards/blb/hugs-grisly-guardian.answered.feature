Feature: Hugs, Grisly Guardian

  @answered @model-labelled @proves:hugs-grisly-guardian
  Scenario: After Alice casts Hugs, Grisly Guardian with X=8, Alice cannot cast Grizzly Bears in exile by Alice's precombat main phase
    Given Alice controls 7 "Mountain", 4 "Forest", "Plains"
    And Alice has "Hugs, Grisly Guardian" in hand
    And Alice has "Grizzly Bears" on top of her library
    When Alice casts "Hugs, Grisly Guardian" with X=8
    And the game advances to Alice's precombat main phase
    Then Alice has 1 "Grizzly Bears" in exile
    And Alice can cast "Grizzly Bears" in exile
    And "Hugs, Grisly Guardian" has trample
    And Alice has 8 cards in exile
    And Bob has 0 cards in exile
    When the game advances to Alice's precombat main phase
    Then Alice cannot cast "Grizzly Bears" in exile

  @answered @model-labelled @proves:hugs-grisly-guardian
  Scenario: After Alice plays Island, Alice cannot play Swamp
    Given Alice controls "Hugs, Grisly Guardian"
    And Alice has "Plains", "Island", "Swamp" in hand
    When Alice plays "Plains"
    Then Alice can play "Island"
    When Alice plays "Island"
    Then Alice cannot play "Swamp"

  @answered @model-labelled @proves:hugs-grisly-guardian
  Scenario: After Alice casts Hugs, Grisly Guardian with X=6 and Bob plays Island, Bob cannot play Plains
    Given Alice controls 5 "Mountain", 4 "Forest", "Plains"
    And Alice has "Hugs, Grisly Guardian" in hand
    And Alice has "Savannah Lions" on top of her library
    And Bob controls "Plains"
    And Bob has "Plains", "Island" in hand
    When Alice casts "Hugs, Grisly Guardian" with X=6
    And the game advances to Bob's precombat main phase
    Then Bob cannot cast "Savannah Lions" in exile
    When Bob plays "Island"
    Then Bob cannot play "Plains"
