Feature: Architect of the Untamed

  @proves:architect-of-the-untamed
  Scenario: Each land of hers gives one energy, and nothing else does
    Given Alice controls "Architect of the Untamed"
    And Alice has "Forest", "Ornithopter" in hand
    And Bob has "Island" in hand
    When Alice plays "Forest"
    And the stack resolves
    Then Alice has 1 energy
    And Bob has 0 energy
    When Alice casts "Ornithopter"
    And the stack resolves
    And the game advances to Bob's precombat main
    And Bob plays "Island"
    Then the stack is empty
    And Alice has 1 energy
    And Bob has 0 energy

  @proves:architect-of-the-untamed
  Scenario: Eight energy makes a 6/6 Beast
    Given Alice controls "Architect of the Untamed"
    And Alice has 9 energy
    When Alice activates "Architect of the Untamed"
    And the stack resolves
    Then Alice has 1 energy
    And Alice controls 1 "Beast"
    And Bob controls no "Beast"
    And "Beast" is 6/6
    And "Beast" is an artifact
    And "Beast" is a creature
    And "Beast" is colorless
    And Alice cannot activate "Architect of the Untamed" because of cost

  @proves:architect-of-the-untamed @ruling
  Scenario: A land that an effect puts onto the battlefield counts too
    Given Alice controls "Architect of the Untamed", 4 "Forest"
    And Alice has "Wild Wanderer" in hand
    And Alice has "Island" in library
    When Alice casts "Wild Wanderer"
    And the stack resolves
    And Alice answers "may" with yes
    And Alice answers "search" with "Island"
    Then Alice has 1 energy

  @proves:architect-of-the-untamed @ruling
  Scenario: A permanent that turns into a land has not entered
    Given Alice controls "Architect of the Untamed", "Grizzly Bears", 3 "Forest"
    And Alice has "Song of the Dryads" in hand
    When Alice casts "Song of the Dryads" targeting "Grizzly Bears"
    And the stack resolves
    Then "Grizzly Bears" is a land
    And Alice has 0 energy

  @proves:architect-of-the-untamed @ruling
  Scenario: Its controller orders the abilities that one land triggers
    Given Alice controls "Architect of the Untamed", "Ankh of Mishra"
    And Alice has "Forest" in hand
    When Alice plays "Forest"
    And Alice answers "order-triggers" with "Architect of the Untamed", "Ankh of Mishra"
    And the top of the stack resolves
    Then Alice has 1 energy
    And Alice has 20 life
    And the stack is "Ankh of Mishra"
