Feature: Kindlespark Duo

  @answered @model-labelled @proves:kindlespark-duo
  Scenario: After Alice activates Kindlespark Duo and Alice casts Fountain of Youth, Kindlespark Duo is untapped
    Given Alice controls "Kindlespark Duo"
    And Alice has "Fountain of Youth" in hand
    Then Alice can activate "Kindlespark Duo" targeting Bob
    And Alice cannot activate "Kindlespark Duo" targeting Alice
    When Alice activates "Kindlespark Duo" targeting Bob
    And the stack resolves
    Then Bob has 19 life
    And "Kindlespark Duo" is tapped
    And Alice has 20 life
    When Alice casts "Fountain of Youth"
    And the stack resolves
    Then "Kindlespark Duo" is untapped

  @answered @model-labelled @proves:kindlespark-duo
  Scenario: After Alice activates Kindlespark Duo and Carol casts Greed, Kindlespark Duo is tapped
    Given the players are Alice, Bob and Carol
    And Alice controls "Kindlespark Duo"
    And Carol controls 4 "Swamp"
    And Carol has "Greed" in hand
    Then Alice can activate "Kindlespark Duo"
    When Alice activates "Kindlespark Duo" targeting Carol
    And the game advances to Carol's precombat main phase
    Then Bob has 20 life
    When Carol casts "Greed"
    And the stack resolves
    Then "Kindlespark Duo" is tapped

  @answered @model-labelled @proves:kindlespark-duo
  Scenario: After Alice casts Ornithopter, Kindlespark Duo is tapped
    Given Alice controls tapped "Kindlespark Duo"
    And Alice has "Ornithopter" in hand
    When Alice casts "Ornithopter"
    And the stack resolves
    Then "Kindlespark Duo" is tapped
