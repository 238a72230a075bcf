Feature: Cindering Cutthroat

  @answered @model-labelled @proves:cindering-cutthroat
  Scenario: After Alice casts Cindering Cutthroat and Alice activates Cindering Cutthroat, Cindering Cutthroat has menace
    Given Alice controls 5 "Swamp"
    And Alice has "Cindering Cutthroat" in hand
    When Alice casts "Cindering Cutthroat"
    And the stack resolves
    Then Alice can activate "Cindering Cutthroat"
    And "Cindering Cutthroat" is 3/2
    When Alice activates "Cindering Cutthroat"
    Then Alice cannot activate "Cindering Cutthroat" because of cost
    When the stack resolves
    Then "Cindering Cutthroat" has menace

  @answered @model-labelled @proves:cindering-cutthroat
  Scenario: After Alice casts Cindering Cutthroat, Cindering Cutthroat is 3/2
    Given the players are Alice, Bob and Carol
    And Alice controls 3 "Swamp", "Forest", 4 "Mountain"
    And Alice has "Cindering Cutthroat", "Lava Axe" in hand
    When Alice casts "Lava Axe" targeting Alice
    And the stack resolves
    And Alice casts "Cindering Cutthroat"
    And the stack resolves
    Then "Cindering Cutthroat" is 3/2

  @answered @model-labelled @proves:cindering-cutthroat
  Scenario: After Alice activates Cindering Cutthroat, Cindering Cutthroat does not have menace by Bob's precombat main phase
    Given Alice controls "Cindering Cutthroat", 2 "Mountain"
    When Alice activates "Cindering Cutthroat"
    And the game advances to Bob's precombat main phase
    Then "Cindering Cutthroat" does not have menace

  @answered @model-labelled @proves:cindering-cutthroat
  Scenario: After Alice casts Cindering Cutthroat, Cindering Cutthroat is 4/3
    Given the players are Alice, Bob and Carol
    And Alice controls 4 "Mountain"
    And Alice has "Cindering Cutthroat", "Shock" in hand
    When Alice casts "Shock" targeting Carol
    And the stack resolves
    And Alice casts "Cindering Cutthroat"
    And the stack resolves
    Then "Cindering Cutthroat" is 4/3

  @answered @model-labelled @proves:cindering-cutthroat
  Scenario: After Alice casts Cindering Cutthroat, Cindering Cutthroat triggered 0 times
    Given the players are Alice, Bob and Carol
    And Alice controls 3 "Mountain"
    And Alice has "Cindering Cutthroat" in hand
    When Alice casts "Cindering Cutthroat"
    And the stack resolves
    Then "Cindering Cutthroat" triggered 0 times
