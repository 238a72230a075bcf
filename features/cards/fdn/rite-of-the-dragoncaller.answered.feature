Feature: Rite of the Dragoncaller

  @answered @model-labelled @proves:rite-of-the-dragoncaller
  Scenario: After Alice casts Divination, Alice's Dragon Token has flying
    Given Alice controls "Rite of the Dragoncaller", 6 "Mountain", 3 "Island"
    And Alice has "Obsianus Golem", "Divination" in hand
    When Alice casts "Obsianus Golem"
    And the stack resolves
    And Alice casts "Divination"
    And the stack resolves
    Then Alice controls 1 "Dragon Token"
    And Alice's "Dragon Token" is 5/5
    And Alice's "Dragon Token" is red
    And Bob controls no "Dragon Token"
    And Alice's "Dragon Token" has flying

  @answered @model-labelled @proves:rite-of-the-dragoncaller
  Scenario: After Alice casts Shock targeting Alice, Alice controls 1 Dragon Token
    Given Alice controls "Rite of the Dragoncaller", "Mountain"
    And Alice has "Shock" in hand
    When Alice casts "Shock" targeting Alice
    And the stack resolves
    Then Alice controls 1 "Dragon Token"

  @answered @model-labelled @proves:rite-of-the-dragoncaller
  Scenario: After Bob casts Reach Through Mists, Alice controls no Dragon Token
    Given Alice controls "Rite of the Dragoncaller"
    And Bob controls "Island"
    And Bob has "Reach Through Mists" in hand
    When Bob casts "Reach Through Mists"
    And the stack resolves
    Then Alice controls no "Dragon Token"
