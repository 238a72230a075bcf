Feature: Sower of Discord

  @answered @model-labelled @proves:sower-of-discord
  Scenario: After Alice casts Sower of Discord and Alice casts Lava Axe, Bob has 15 life
    Given Alice controls 6 "Swamp", 5 "Mountain"
    And Alice has "Sower of Discord", "Lava Axe" in hand
    Then "Sower of Discord" in hand has flying
    When Alice casts "Sower of Discord"
    And the stack resolves
    And Alice casts "Lava Axe" targeting Bob
    And the stack resolves
    Then Alice has 15 life
    And Bob has 15 life

  @answered @model-labelled @proves:sower-of-discord
  Scenario: After Alice casts Sower of Discord and Bob attacks Alice with Hill Giant, Carol has 17 life
    Given the players are Alice, Bob and Carol
    And Alice controls 6 "Swamp"
    And Alice has "Sower of Discord" in hand
    And Bob controls "Hill Giant"
    When Alice casts "Sower of Discord"
    And the stack resolves
    Then Alice is asked "choose"
    And Alice can answer "choose" with Alice, Bob
    When Alice answers "choose" with Alice, Carol
    And the game advances to Bob's beginning of combat
    And Bob attacks Alice with "Hill Giant"
    And combat ends
    Then Bob has 20 life
    And Carol has 17 life

  @answered @model-labelled @proves:sower-of-discord
  Scenario: After Alice casts Sower of Discord and Alice activates Prodigal Sorcerer, Alice has 20 life
    Given the players are Alice, Bob and Carol
    And Alice controls 6 "Swamp", "Prodigal Sorcerer"
    And Alice has "Sower of Discord" in hand
    When Alice casts "Sower of Discord"
    And the stack resolves
    And Alice answers "choose" with Alice, Bob
    And Alice activates "Prodigal Sorcerer" targeting Carol
    And the stack resolves
    Then Alice has 20 life

  @answered @model-labelled @proves:sower-of-discord
  Scenario: Alice is asked choose
    Given the players are Alice, Bob and Carol
    And it is Bob's precombat main phase
    And Alice controls "Sower of Discord"
    Then Alice is asked "choose"

  @answered @model-labelled @proves:sower-of-discord
  Scenario: After Alice casts Sower of Discord and Bob casts Lightning Helix, Bob has 20 life
    Given the players are Alice, Bob and Carol
    And Alice controls 6 "Swamp"
    And Alice has "Sower of Discord" in hand
    And Bob controls "Plains", "Mountain"
    And Bob has "Lightning Helix" in hand
    When Alice casts "Sower of Discord"
    And the top of the stack resolves
    And Alice answers "choose" with Bob, Carol
    And Bob casts "Lightning Helix" targeting Carol
    And the top of the stack resolves
    And the top of the stack resolves
    Then Bob has 20 life
