Feature: Parting Gust

  @answered @model-labelled @proves:parting-gust
  Scenario: After Alice casts Parting Gust using gift targeting Grizzly Bears, Alice has 1 Grizzly Bears in exile by Bob's upkeep
    Given Alice controls 2 "Plains", "Drake Token of Talrand's Invocation", "Grizzly Bears"
    And Alice has "Parting Gust" in hand
    Then Alice cannot cast "Parting Gust" using gift targeting "Drake Token"
    And Alice cannot cast "Parting Gust" using gift targeting "Plains"
    And Alice can cast "Parting Gust" using gift targeting "Grizzly Bears"
    When Alice casts "Parting Gust" using gift targeting "Grizzly Bears"
    And the stack resolves
    Then Bob controls 1 "Fish Token"
    And Bob's "Fish Token" is 1/1
    And Bob's "Fish Token" is blue
    And Bob's "Fish Token" is tapped
    And Alice controls no "Fish Token"
    When the game advances to Bob's upkeep
    Then Alice has 1 "Grizzly Bears" in exile

  @answered @model-labelled @proves:parting-gust
  Scenario: After Alice casts Parting Gust targeting Isamaru, Hound of Konda, Isamaru, Hound of Konda is 3/3 by Alice's end step
    Given Alice controls 2 "Plains"
    And Alice has "Parting Gust" in hand
    And Bob controls "Isamaru, Hound of Konda"
    When Alice casts "Parting Gust" targeting "Isamaru, Hound of Konda"
    And the game advances to Alice's end step
    And the stack resolves
    Then Bob controls 1 "Isamaru, Hound of Konda"
    And "Isamaru, Hound of Konda" is 3/3

  @answered @model-labelled @proves:parting-gust
  Scenario: After Alice casts Parting Gust using gift targeting Wall of Stone, Carol controls no Fish Token
    Given the players are Alice, Bob and Carol
    And Alice controls 2 "Plains", "Wall of Stone"
    And Alice has "Parting Gust" in hand
    When Alice casts "Parting Gust" using gift targeting "Wall of Stone"
    And Alice answers "choose" with Bob
    And the stack resolves
    Then Carol controls no "Fish Token"

  @answered @model-labelled @proves:parting-gust
  Scenario: After Alice casts Parting Gust targeting Craw Wurm, Bob controls 1 Craw Wurm by Bob's end step
    Given it is Alice's end step
    And Alice controls 2 "Plains"
    And Alice has "Parting Gust" in hand
    And Bob controls "Craw Wurm"
    When Alice casts "Parting Gust" targeting "Craw Wurm"
    And the game advances to Bob's end step
    And the stack resolves
    Then Bob controls 1 "Craw Wurm"

  @answered @model-labelled @proves:parting-gust
  Scenario: After Alice casts Parting Gust targeting Watchwolf, Parting Gust triggered 1 time by Alice's precombat main phase
    Given Alice controls 2 "Plains"
    And Alice has "Parting Gust" in hand
    And Bob controls "Watchwolf"
    When Alice casts "Parting Gust" targeting "Watchwolf"
    And the game advances to Alice's precombat main phase
    Then "Parting Gust" triggered 1 time
