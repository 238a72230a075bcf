Feature: Commodore Guff

  @answered @model-labelled @proves:commodore-guff
  Scenario: After Alice activates ability 1 of Commodore Guff and Alice activates ability 2 of Commodore Guff, Bob has 1 cards in hand
    Given Alice controls "Commodore Guff"
    And Bob controls "Jace Beleren"
    Then "Commodore Guff" has can be your commander
    And Alice can activate ability 1 of "Commodore Guff"
    When Alice activates ability 1 of "Commodore Guff"
    And the stack resolves
    Then Alice controls 1 "Wizard Token"
    And Alice's "Wizard Token" is 1/1
    And Alice's "Wizard Token" is red
    And Bob controls no "Wizard Token"
    And Alice cannot tap "Wizard Token" for {R}
    When the game advances to Alice's precombat main phase
    Then Alice can tap "Wizard Token" for {R}
    And "Jace Beleren" has 3 loyalty counters
    And Alice's "Wizard Token" has no loyalty counters
    When Alice activates ability 2 of "Commodore Guff"
    And the stack resolves
    Then "Commodore Guff" has 3 loyalty counters
    And Bob has 19 life
    And Alice has 2 cards in hand
    And Alice has 20 life
    And Bob has 1 cards in hand

  @answered @model-labelled @proves:commodore-guff
  Scenario: After Alice casts Commodore Guff and Alice activates ability 2 of Commodore Guff, Alice has 3 cards in hand by Bob's end step
    Given Alice controls 2 "Plains", "Island", "Mountain", "Garruk Wildspeaker"
    And Alice has "Commodore Guff" in hand
    When Alice casts "Commodore Guff"
    And the game advances to Alice's precombat main phase
    And Alice activates ability 2 of "Commodore Guff"
    And the game advances to Bob's end step
    Then "Garruk Wildspeaker" has 5 loyalty counters
    And Bob has 18 life
    And Alice has 3 cards in hand

  @answered @model-labelled @proves:commodore-guff
  Scenario: After Alice activates ability 2 of Commodore Guff, Bob has 19 life
    Given the players are Alice, Bob and Carol
    And Alice controls "Commodore Guff"
    When Alice activates ability 2 of "Commodore Guff"
    And the stack resolves
    Then Carol has 19 life
    And Bob has 19 life

  @answered @model-labelled @proves:commodore-guff
  Scenario: After Alice activates ability 1 of Commodore Guff and Alice taps Wizard Token for {R}, Alice has {R} in her mana pool
    Given Alice controls "Commodore Guff"
    When Alice activates ability 1 of "Commodore Guff"
    And the game advances to Alice's precombat main phase
    And Alice taps "Wizard Token" for {R}
    Then Bob has no mana in his mana pool
    And Alice has {R} in her mana pool

  @answered @model-labelled @proves:commodore-guff
  Scenario: After Alice activates ability 1 of Commodore Guff, Alice cannot cast Grizzly Bears because of cost by Alice's precombat main phase
    Given Alice controls "Commodore Guff", "Forest"
    And Alice has "Grizzly Bears" in hand
    When Alice activates ability 1 of "Commodore Guff"
    And the game advances to Alice's precombat main phase
    Then Alice cannot cast "Grizzly Bears" because of cost
