Feature: Lathliss, Dragon Queen

  @answered @model-labelled @proves:lathliss-dragon-queen
  Scenario: After Alice casts Firdoch Core, Alice can activate Lathliss, Dragon Queen
    Given Alice controls "Lathliss, Dragon Queen", 4 "Mountain"
    And Alice has "Firdoch Core" in hand
    Then Alice can activate "Lathliss, Dragon Queen"
    And "Lathliss, Dragon Queen" has flying
    When Alice casts "Firdoch Core"
    Then Alice cannot activate "Lathliss, Dragon Queen" because of cost
    When the stack resolves
    Then Alice controls 1 "Dragon Token"
    And Alice's "Dragon Token" is 5/5
    And Alice's "Dragon Token" is red
    And Bob controls no "Dragon Token"
    And Alice's "Dragon Token" has flying
    And Alice can activate "Lathliss, Dragon Queen"

  @answered @model-labelled @proves:lathliss-dragon-queen
  Scenario: After Alice activates Lathliss, Dragon Queen, Lathliss, Dragon Queen is 6/6 by Bob's upkeep
    Given Alice controls "Lathliss, Dragon Queen", 2 "Mountain"
    And Bob controls "Dragon Moose"
    When Alice activates "Lathliss, Dragon Queen"
    And the stack resolves
    Then "Lathliss, Dragon Queen" is 7/6
    And "Dragon Moose" is 3/3
    When the game advances to Bob's upkeep
    Then "Lathliss, Dragon Queen" is 6/6

  @answered @model-labelled @proves:lathliss-dragon-queen
  Scenario: After Alice casts Fountain of Youth, Alice controls no Dragon Token
    Given Alice controls "Lathliss, Dragon Queen"
    And Alice has "Fountain of Youth" in hand
    When Alice casts "Fountain of Youth"
    And the stack resolves
    Then Alice controls no "Dragon Token"

  @answered @model-labelled @proves:lathliss-dragon-queen
  Scenario: After Bob casts Firdoch Core, Alice controls no Dragon Token
    Given it is Bob's precombat main phase
    And Alice controls "Lathliss, Dragon Queen"
    And Bob controls 3 "Mountain"
    And Bob has "Firdoch Core" in hand
    When Bob casts "Firdoch Core"
    And the stack resolves
    Then Alice controls no "Dragon Token"

  @answered @model-labelled @proves:lathliss-dragon-queen
  Scenario: After Alice activates Lathliss, Dragon Queen, Savannah Lions is 2/1
    Given Alice controls "Lathliss, Dragon Queen", 2 "Mountain", "Savannah Lions"
    When Alice activates "Lathliss, Dragon Queen"
    And the stack resolves
    Then "Savannah Lions" is 2/1

  @answered @model-labelled @proves:lathliss-dragon-queen
  Scenario: After Alice casts Lathliss, Dragon Queen, Alice controls no Dragon Token
    Given Alice controls 6 "Mountain"
    And Alice has "Lathliss, Dragon Queen" in hand
    When Alice casts "Lathliss, Dragon Queen"
    And the stack resolves
    Then Alice controls no "Dragon Token"
