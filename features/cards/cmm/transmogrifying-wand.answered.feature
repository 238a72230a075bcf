Feature: Transmogrifying Wand

  @answered @model-labelled @proves:transmogrifying-wand
  Scenario: After Alice activates Transmogrifying Wand targeting Craw Wurm, Alice controls 1 tapped land
    Given Alice controls "Transmogrifying Wand", "Forest", "Savannah Lions"
    And Bob controls "Craw Wurm"
    And "Transmogrifying Wand" has 6 charge counters
    Then Alice can activate "Transmogrifying Wand"
    And Alice cannot activate "Transmogrifying Wand" targeting "Transmogrifying Wand"
    When Alice activates "Transmogrifying Wand" targeting "Craw Wurm"
    Then "Transmogrifying Wand" has 5 charge counters
    When the stack resolves
    Then Bob controls 1 "Ox Token"
    And Bob's "Ox Token" is 2/4
    And Bob's "Ox Token" is white
    And "Transmogrifying Wand" is tapped
    And Bob has 1 "Craw Wurm" in graveyard
    And Alice controls 1 "Savannah Lions"
    And Alice controls no "Ox Token"
    And Alice controls 1 tapped land

  @answered @model-labelled @proves:transmogrifying-wand
  Scenario: After Alice casts Transmogrifying Wand, Transmogrifying Wand has 3 charge counters
    Given Alice controls 3 "Forest"
    And Alice has "Transmogrifying Wand" in hand
    When Alice casts "Transmogrifying Wand"
    And the top of the stack resolves
    Then "Transmogrifying Wand" has 3 charge counters

  @answered @model-labelled @proves:transmogrifying-wand
  Scenario: After Alice casts Transmogrifying Wand and Alice activates Transmogrifying Wand, Bob controls no Ox Token
    Given the players are Alice, Bob and Carol
    And Alice controls 4 "Forest"
    And Alice has "Transmogrifying Wand" in hand
    And Carol controls "Craw Wurm"
    When Alice casts "Transmogrifying Wand"
    And the stack resolves
    And Alice activates "Transmogrifying Wand" targeting "Craw Wurm"
    And the stack resolves
    Then Bob controls no "Ox Token"

  @answered @model-labelled @proves:transmogrifying-wand
  Scenario: After Alice casts Transmogrifying Wand and Alice activates Transmogrifying Wand, Alice controls 1 Ox Token
    Given Alice controls 4 "Forest", "Grizzly Bears"
    And Alice has "Transmogrifying Wand" in hand
    And "Grizzly Bears" is owned by Bob
    When Alice casts "Transmogrifying Wand"
    And the game advances to Bob's beginning of combat
    Then Alice cannot activate "Transmogrifying Wand"
    When the game advances to Alice's precombat main phase
    And Alice activates "Transmogrifying Wand" targeting "Grizzly Bears"
    And the stack resolves
    Then Alice controls 1 "Ox Token"
