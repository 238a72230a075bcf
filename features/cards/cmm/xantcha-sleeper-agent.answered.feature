Feature: Xantcha, Sleeper Agent

  @answered @model-labelled @proves:xantcha-sleeper-agent
  Scenario: After Alice casts Xantcha, Sleeper Agent and Alice activates Xantcha, Sleeper Agent, Bob has 1 cards in hand
    Given Alice controls 5 "Swamp", "Mountain", "Jace Beleren"
    And Alice has "Xantcha, Sleeper Agent" in hand
    And Bob controls "Memnite"
    When Alice casts "Xantcha, Sleeper Agent"
    And the game advances to Bob's beginning of combat
    Then Bob controls 1 "Xantcha, Sleeper Agent"
    And Bob can attack "Jace Beleren" with "Memnite"
    And Alice can activate "Xantcha, Sleeper Agent"
    And Bob cannot attack with "Xantcha, Sleeper Agent"
    When Bob attacks "Jace Beleren" with "Memnite"
    And combat ends
    And Alice activates "Xantcha, Sleeper Agent"
    And the stack resolves
    Then Bob has 18 life
    And Alice has 1 cards in hand
    And Alice controls 6 tapped lands
    And Alice has 20 life
    And Bob has 1 cards in hand

  @answered @model-labelled @proves:xantcha-sleeper-agent
  Scenario: Alice cannot decline to attack
    Given the players are Alice, Bob and Carol
    And Alice controls "Xantcha, Sleeper Agent"
    Then Alice is asked "choose"
    And Alice cannot answer "choose" with Alice
    When Alice answers "choose" with Bob
    Then Alice can attack Bob with "Xantcha, Sleeper Agent"
    And Alice cannot decline to attack

  @answered @model-labelled @proves:xantcha-sleeper-agent
  Scenario: After Alice activates Xantcha, Sleeper Agent, Alice has 18 life
    Given Alice controls "Xantcha, Sleeper Agent", 3 "Swamp"
    Then Alice can activate "Xantcha, Sleeper Agent"
    When Alice activates "Xantcha, Sleeper Agent"
    And the stack resolves
    Then Alice has 18 life

  @answered @model-labelled @proves:xantcha-sleeper-agent
  Scenario: Alice is asked choose
    Given the players are Alice, Bob and Carol
    And it is Bob's precombat main phase
    And Alice controls "Xantcha, Sleeper Agent"
    Then Alice is asked "choose"

  @answered @model-labelled @proves:xantcha-sleeper-agent
  Scenario: Alice can attack Carol with Xantcha, Sleeper Agent
    Given the players are Alice, Bob and Carol
    And Alice controls "Xantcha, Sleeper Agent"
    And Carol controls "Jace Beleren"
    And "Xantcha, Sleeper Agent" is owned by Bob
    When Alice answers "choose" with Bob
    Then Alice can attack "Jace Beleren" with "Xantcha, Sleeper Agent"
    And Alice can attack Carol with "Xantcha, Sleeper Agent"
