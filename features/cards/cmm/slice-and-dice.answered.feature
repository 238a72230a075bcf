Feature: Slice and Dice

  @answered @model-labelled @proves:slice-and-dice
  Scenario: After Alice uses cycling of Slice and Dice in hand, Alice controls 3 tapped lands
    Given Alice controls 3 "Mountain"
    And Alice has "Slice and Dice" in hand
    And Bob controls "Hill Giant"
    Then Alice can use cycling of "Slice and Dice" in hand
    When Alice uses cycling of "Slice and Dice" in hand
    And the stack resolves
    Then Alice is asked "may"
    When Alice answers "may" with yes
    Then "Hill Giant" has 1 damage
    And Alice controls 3 tapped lands

  @answered @model-labelled @proves:slice-and-dice
  Scenario: After Alice casts Slice and Dice, Alice has 2 cards in graveyard
    Given Alice controls 6 "Mountain", "Jace Beleren", "Hill Giant"
    And Alice has "Slice and Dice" in hand
    When Alice casts "Slice and Dice"
    And the stack resolves
    Then Alice has 2 cards in graveyard

  @answered @model-labelled @proves:slice-and-dice
  Scenario: After Alice casts Slice and Dice, Ancient Brontodon has 4 damage
    Given Alice controls 6 "Mountain"
    And Alice has "Slice and Dice" in hand
    And Bob controls "Ancient Brontodon"
    When Alice casts "Slice and Dice"
    And the stack resolves
    Then "Ancient Brontodon" has 4 damage

  @answered @model-labelled @proves:slice-and-dice
  Scenario: After Alice uses cycling of Slice and Dice in hand, Alice is asked may
    Given it is Bob's precombat main phase
    And Alice controls 3 "Mountain"
    And Alice has "Slice and Dice" in hand
    When Alice uses cycling of "Slice and Dice" in hand
    And the stack resolves
    Then Alice is asked "may"

  @answered @model-labelled @proves:slice-and-dice
  Scenario: After Alice uses cycling of Slice and Dice in hand, Garruk Wildspeaker has 3 loyalty counters
    Given Alice controls 3 "Mountain", "Garruk Wildspeaker"
    And Alice has "Slice and Dice" in hand
    When Alice uses cycling of "Slice and Dice" in hand
    And the stack resolves
    And Alice answers "may" with yes
    Then "Garruk Wildspeaker" has 3 loyalty counters

  @answered @model-labelled @proves:slice-and-dice
  Scenario: After Alice uses cycling of Slice and Dice in hand and Alice uses cycling of Barren Moor in hand, Slice and Dice triggered 1 time
    Given Alice controls 3 "Mountain", "Swamp"
    And Alice has "Slice and Dice", "Barren Moor" in hand
    When Alice uses cycling of "Slice and Dice" in hand
    And Alice uses cycling of "Barren Moor" in hand
    Then "Slice and Dice" triggered 1 time
    And Alice has priority
