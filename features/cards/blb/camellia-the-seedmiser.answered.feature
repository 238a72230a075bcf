Feature: Camellia, the Seedmiser

  @answered @model-labelled @proves:camellia-the-seedmiser
  Scenario: After Alice activates Claws of Gix, Bob controls no Squirrel Token
    Given Alice controls "Camellia, the Seedmiser", "Firdoch Core", "Food Token of Bake into a Pie", "Swamp", "Claws of Gix"
    And Bob controls "Frog-Squirrels"
    Then "Firdoch Core" has menace
    And Alice can activate "Camellia, the Seedmiser"
    And "Camellia, the Seedmiser" has menace
    And "Food Token" does not have menace
    And "Frog-Squirrels" does not have menace
    When Alice activates "Claws of Gix"
    And Alice answers "sacrifice" with "Food Token"
    And the stack resolves
    Then Alice controls 1 "Squirrel Token"
    And Alice's "Squirrel Token" is 1/1
    And Alice's "Squirrel Token" is green
    And Bob controls no "Squirrel Token"

  @answered @model-labelled @proves:camellia-the-seedmiser
  Scenario: After Alice activates Camellia, the Seedmiser choosing mode 2 and Alice activates Claws of Gix, Alice controls 1 Squirrel Token
    Given Alice controls "Camellia, the Seedmiser", 3 "Swamp", "Food Token of Bake into a Pie", "Claws of Gix"
    And Bob controls "Firdoch Core"
    Then Alice can activate "Camellia, the Seedmiser" choosing mode 2
    When Alice activates "Camellia, the Seedmiser" choosing mode 2
    And the stack resolves
    Then Alice's "Squirrel Token" is 2/2
    And "Camellia, the Seedmiser" is 3/3
    And "Swamp" has no +1/+1 counters
    And "Firdoch Core" has no +1/+1 counters
    When Alice activates "Claws of Gix"
    And Alice answers "sacrifice" with "Camellia, the Seedmiser"
    Then Alice cannot activate "Claws of Gix" because of cost
    When the stack resolves
    Then Alice controls 1 "Squirrel Token"

  @answered @model-labelled @proves:camellia-the-seedmiser
  Scenario: After Bob activates Claws of Gix, Alice controls no Squirrel Token
    Given Alice controls "Camellia, the Seedmiser"
    And Bob controls "Firdoch Core", "Ice Cream Kitty", "Claws of Gix"
    When Bob activates "Claws of Gix"
    And Bob answers "sacrifice" with "Ice Cream Kitty"
    And the stack resolves
    Then Alice controls no "Squirrel Token"
