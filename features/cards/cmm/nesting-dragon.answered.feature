Feature: Nesting Dragon

  @answered @model-labelled @proves:nesting-dragon
  Scenario: After Alice casts Wrath of God, Alice can activate Dragon Token by Alice's precombat main phase
    Given Alice controls "Nesting Dragon", "Mountain", 3 "Plains"
    And Alice has "Forest", "Wrath of God" in hand
    Then "Nesting Dragon" has flying
    When Alice plays "Forest"
    And the stack resolves
    Then Alice controls 1 "Dragon Egg Token"
    And Alice's "Dragon Egg Token" is 0/2
    And Alice's "Dragon Egg Token" is red
    And Alice's "Dragon Egg Token" has defender
    When Alice casts "Wrath of God"
    And the stack resolves
    Then Alice controls 1 "Dragon Token"
    And Alice's "Dragon Token" is 2/2
    And Bob controls no "Dragon Token"
    And Alice's "Dragon Token" is red
    And Alice cannot activate "Dragon Token" because of cost
    And Alice's "Dragon Token" has flying
    When the game advances to Alice's precombat main phase
    Then Alice can activate "Dragon Token"

  @answered @model-labelled @proves:nesting-dragon
  Scenario: After Alice casts Nesting Dragon and Bob plays Swamp, Alice controls no Dragon Egg Token by Bob's precombat main phase
    Given Alice controls 5 "Mountain"
    And Alice has "Nesting Dragon" in hand
    And Bob has "Swamp" in hand
    When Alice casts "Nesting Dragon"
    And the game advances to Bob's precombat main phase
    And Bob plays "Swamp"
    And the game advances to Bob's precombat main phase
    Then Alice controls no "Dragon Egg Token"

  @answered @model-labelled @proves:nesting-dragon
  Scenario: After Alice activates Dragon Token, Alice's Dragon Token is 2/2 by Bob's precombat main phase
    Given Alice controls "Nesting Dragon", "Mountain", 2 "Plains"
    And Alice has "Forest", "Wrath of God" in hand
    When Alice plays "Forest"
    And the stack resolves
    And Alice casts "Wrath of God"
    And the game advances to Alice's precombat main phase
    And Alice activates "Dragon Token"
    And the stack resolves
    Then Alice's "Dragon Token" is 3/2
    And Alice controls 1 tapped land
    When the game advances to Bob's precombat main phase
    Then Alice's "Dragon Token" is 2/2
