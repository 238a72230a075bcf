Feature: Spark of Creativity

  @proves:spark-of-creativity
  Scenario: Dealing the exiled card's mana value as damage gives up playing it
    Given Alice controls 5 "Mountain"
    And Alice has "Spark of Creativity" in hand
    And Alice has "Hill Giant" on top of her library
    And Bob controls "Wall of Stone"
    Then Alice cannot cast "Spark of Creativity" targeting Bob because of target
    And Alice cannot cast "Spark of Creativity" targeting "Mountain" because of target
    When Alice casts "Spark of Creativity" targeting "Wall of Stone"
    And the stack resolves
    And Alice answers "may" with yes
    Then "Wall of Stone" has 4 damage
    And Alice has "Hill Giant" in exile
    And Alice has 1 card in exile
    And Bob has 0 cards in exile
    And Alice cannot cast "Hill Giant" in exile

  @proves:spark-of-creativity @ruling
  Scenario: X in the exiled card's cost counts as zero
    Given Alice controls "Mountain"
    And Alice has "Spark of Creativity" in hand
    And Alice has "Fireball" on top of her library
    And Bob controls "Wall of Stone"
    When Alice casts "Spark of Creativity" targeting "Wall of Stone"
    And the stack resolves
    And Alice answers "may" with yes
    Then "Wall of Stone" has 1 damage

  @proves:spark-of-creativity @ruling
  Scenario: Without the damage, the card can be cast for its cost at its usual time
    Given Alice controls 5 "Mountain"
    And Alice has "Spark of Creativity" in hand
    And Alice has "Hill Giant" on top of her library
    And Bob controls "Wall of Stone"
    When Alice casts "Spark of Creativity" targeting "Wall of Stone"
    And the stack resolves
    And Alice answers "may" with no
    And the game advances to Alice's beginning of combat
    Then "Wall of Stone" has no damage
    And Alice cannot cast "Hill Giant" because of timing
    When combat ends
    And Alice casts "Hill Giant"
    And the stack resolves
    Then Alice controls "Hill Giant", 5 tapped "Mountain"

  @proves:spark-of-creativity
  Scenario: The permission is the caster's alone, and ends with the turn
    Given Alice controls 2 "Mountain"
    And Alice has "Spark of Creativity" in hand
    And Alice has "Lightning Bolt" on top of her library
    And Bob controls "Wall of Stone", "Mountain"
    When Alice casts "Spark of Creativity" targeting "Wall of Stone"
    And the stack resolves
    And Alice answers "may" with no
    Then Alice can cast "Lightning Bolt"
    And Bob cannot cast Alice's "Lightning Bolt"
    When the turn ends
    Then Alice cannot cast "Lightning Bolt"
    And Alice has "Lightning Bolt" in exile

  @proves:spark-of-creativity @ruling
  Scenario: An exiled land takes the turn's land play
    Given Alice controls "Mountain"
    And Alice has "Spark of Creativity" in hand
    And Alice has "Forest" on top of her library
    And Alice has "Island" in hand
    And Bob controls "Wall of Stone"
    When Alice casts "Spark of Creativity" targeting "Wall of Stone"
    And the stack resolves
    And Alice answers "may" with no
    And Alice plays "Forest"
    Then Alice controls "Forest"
    And Alice cannot play "Island"

  @proves:spark-of-creativity @ruling
  Scenario: An exiled land can't be a second land
    Given Alice controls "Mountain"
    And Alice has "Spark of Creativity" in hand
    And Alice has "Forest" on top of her library
    And Alice has played 1 land this turn
    And Bob controls "Wall of Stone"
    When Alice casts "Spark of Creativity" targeting "Wall of Stone"
    And the stack resolves
    And Alice answers "may" with no
    Then Alice cannot play "Forest"

  @proves:spark-of-creativity @ruling
  Scenario: The exiled card's additional cost is still owed
    Given Alice controls 3 "Mountain"
    And Alice has "Spark of Creativity" in hand
    And Alice has "Cathartic Reunion" on top of her library
    And Bob controls "Wall of Stone"
    When Alice casts "Spark of Creativity" targeting "Wall of Stone"
    And the stack resolves
    And Alice answers "may" with no
    Then Alice cannot cast "Cathartic Reunion" because of cost

  @proves:spark-of-creativity @ruling
  Scenario: With its target gone, nothing is exiled
    Given Alice controls "Mountain"
    And Alice has "Spark of Creativity" in hand
    And Bob controls "Grizzly Bears"
    And Bob controls "Island"
    And Bob has "Unsummon" in hand
    When Alice casts "Spark of Creativity" targeting "Grizzly Bears"
    And Bob casts "Unsummon" targeting "Grizzly Bears"
    And the stack resolves
    Then Alice has 0 cards in exile

  @proves:spark-of-creativity
  Scenario: With an empty library there is no damage to deal
    Given Alice controls "Mountain"
    And Alice has "Spark of Creativity" in hand
    And Alice's library is empty
    And Bob controls "Wall of Stone"
    When Alice casts "Spark of Creativity" targeting "Wall of Stone"
    And the stack resolves
    And Alice answers "may" with yes
    Then "Wall of Stone" has no damage
    And the game is not over
