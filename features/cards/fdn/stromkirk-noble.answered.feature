Feature: Stromkirk Noble

  @answered @model-labelled @proves:stromkirk-noble
  Scenario: After Alice attacks with Stromkirk Noble, Craw Wurm, Stromkirk Noble is 2/2
    Given Alice controls "Stromkirk Noble", "Craw Wurm"
    And Bob controls "Hill Giant", "Alaborn Trooper"
    When Alice attacks with "Stromkirk Noble", "Craw Wurm"
    Then Bob cannot block "Stromkirk Noble" with "Alaborn Trooper"
    And Bob can block "Stromkirk Noble" with "Hill Giant"
    When combat ends
    Then "Stromkirk Noble" is 2/2

  @answered @model-labelled @proves:stromkirk-noble
  Scenario: After Alice casts Soul's Fire targeting Stromkirk Noble then Alice, Stromkirk Noble is 1/1
    Given Alice controls "Stromkirk Noble", 3 "Mountain"
    And Alice has "Soul's Fire" in hand
    When Alice casts "Soul's Fire" targeting "Stromkirk Noble" then Alice
    And the stack resolves
    Then "Stromkirk Noble" is 1/1

  @answered @model-labelled @proves:stromkirk-noble
  Scenario: After Alice attacks with Stromkirk Noble, Craw Wurm and Bob blocks Stromkirk Noble with Grizzly Bears, Stromkirk Noble is 3/3
    Given Alice controls "Stromkirk Noble", "Craw Wurm"
    And Bob controls "Grizzly Bears"
    And "Stromkirk Noble" has 1 +1/+1 counter
    When Alice attacks with "Stromkirk Noble", "Craw Wurm"
    And the game advances to Alice's beginning of combat
    And Alice attacks with "Stromkirk Noble"
    And Bob blocks "Stromkirk Noble" with "Grizzly Bears"
    And combat ends
    Then "Stromkirk Noble" is 3/3

  @answered @model-labelled @proves:stromkirk-noble
  Scenario: After Alice attacks with Stromkirk Noble and Alice casts Sivvi's Valor, Stromkirk Noble is 4/4
    Given Alice controls "Stromkirk Noble", 3 "Plains"
    And Alice has "Sivvi's Valor" in hand
    And Bob controls "Giant Spider"
    And "Stromkirk Noble" has 1 +1/+1 counter
    When Alice attacks with "Stromkirk Noble"
    And the game advances to Alice's beginning of combat
    And Alice attacks with "Stromkirk Noble"
    And Bob blocks "Stromkirk Noble" with "Giant Spider"
    And Alice casts "Sivvi's Valor" targeting "Giant Spider"
    And combat ends
    Then "Stromkirk Noble" is 4/4
