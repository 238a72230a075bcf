Feature: Early Winter

  @answered @model-labelled @proves:early-winter
  Scenario: After Alice casts Early Winter choosing mode 2 targeting Bob, Bob has 1 Greed in exile by Bob's upkeep
    Given Alice controls 5 "Swamp", "Grizzly Bears", "Unholy Strength"
    And Alice has "Early Winter" in hand
    And Bob controls "Craw Wurm", "Seal of Strength", "Greed"
    And "Unholy Strength" is attached to "Grizzly Bears"
    Then Alice can cast "Early Winter" choosing mode 2 targeting Bob
    And Alice cannot cast "Early Winter" choosing mode 2 targeting Alice
    When Alice casts "Early Winter" choosing mode 2 targeting Bob
    And the stack resolves
    Then Bob is asked "choose"
    And Bob cannot answer "choose" with "Craw Wurm"
    And Bob cannot answer "choose" with "Unholy Strength"
    When Bob answers "choose" with "Greed"
    And the game advances to Bob's upkeep
    Then Bob has 1 "Greed" in exile

  @answered @model-labelled @proves:early-winter
  Scenario: After Alice casts Early Winter choosing mode 1 targeting Savannah Lions, Bob has 1 Savannah Lions in exile
    Given the players are Alice, Bob and Carol
    And Alice controls 5 "Swamp"
    And Alice has "Early Winter" in hand
    And Bob controls "Savannah Lions"
    Then Alice cannot cast "Early Winter" choosing mode 1 targeting "Swamp"
    And Alice can cast "Early Winter" choosing mode 2
    When Alice casts "Early Winter" choosing mode 1 targeting "Savannah Lions"
    And the stack resolves
    Then Bob has 1 "Savannah Lions" in exile

  @answered @model-labelled @proves:early-winter
  Scenario: After Alice casts Early Winter choosing mode 2 targeting Carol, Carol cannot answer choose with Greed
    Given the players are Alice, Bob and Carol
    And Alice controls 5 "Swamp"
    And Alice has "Early Winter" in hand
    And Bob controls "Greed"
    And Carol controls "Seal of Strength", "Nyxborn Courser"
    When Alice casts "Early Winter" choosing mode 2 targeting Carol
    And the stack resolves
    Then Carol is asked "choose"
    And Carol cannot answer "choose" with "Greed"

  @answered @model-labelled @proves:early-winter
  Scenario: After Alice casts Early Winter choosing mode 1 targeting Grizzly Bears, Alice has 1 Grizzly Bears in exile by Bob's precombat main phase
    Given Alice controls 5 "Swamp", "Grizzly Bears"
    And Alice has "Early Winter" in hand
    When Alice casts "Early Winter" choosing mode 1 targeting "Grizzly Bears"
    And the game advances to Bob's precombat main phase
    Then Alice has 1 "Grizzly Bears" in exile
