Feature: Narset, Enlightened Master

  @answered @model-labelled @proves:narset-enlightened-master
  Scenario: After Alice attacks with Narset, Enlightened Master, Alice has 4 cards in exile by Alice's upkeep
    Given Alice controls "Narset, Enlightened Master"
    And Alice has "Savannah Lions", "Island" on top of her library
    Then "Narset, Enlightened Master" has first strike
    And "Narset, Enlightened Master" has hexproof
    When Alice attacks with "Narset, Enlightened Master"
    And combat ends
    Then Alice has 1 "Savannah Lions" in exile
    And Alice can cast "Filler" in exile without paying its mana cost
    And Alice cannot play "Island" in exile
    And Alice cannot cast "Savannah Lions" in exile without paying its mana cost
    When the game advances to Alice's upkeep
    Then Alice has 4 cards in exile

  @answered @model-labelled @proves:narset-enlightened-master
  Scenario: After Alice attacks with Narset, Enlightened Master, Alice cannot cast Filler in exile without paying its mana cost by Alice's precombat main phase
    Given Alice controls "Narset, Enlightened Master"
    When Alice attacks with "Narset, Enlightened Master"
    And the game advances to Alice's precombat main phase
    Then Bob has 0 cards in exile
    And Alice cannot cast "Filler" in exile without paying its mana cost

  @answered @model-labelled @proves:narset-enlightened-master
  Scenario: After Alice attacks with Narset, Enlightened Master, Bob cannot cast Shock in exile without paying its mana cost
    Given Alice controls "Narset, Enlightened Master"
    And Alice has "Shock" on top of her library
    And Bob controls "Ashcoat Bear"
    When Alice attacks with "Narset, Enlightened Master"
    And the stack resolves
    Then Bob cannot cast "Shock" in exile without paying its mana cost
