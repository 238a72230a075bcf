Feature: Twisted Abomination

  @answered @model-labelled @proves:twisted-abomination
  Scenario: After Alice activates ability 2 of Twisted Abomination in hand, Alice controls 2 tapped lands
    Given Alice controls 2 "Swamp"
    And Alice has "Twisted Abomination" in hand
    And Alice has "Swamp" on top of her library
    Then Alice can activate ability 2 of "Twisted Abomination" in hand
    When Alice activates ability 2 of "Twisted Abomination" in hand
    And the stack resolves
    Then Alice is asked "search"
    And Alice cannot answer "search" with Alice's "Filler" in library
    When Alice answers "search" with Alice's "Swamp"
    Then Alice controls 2 tapped lands

  @answered @model-labelled @proves:twisted-abomination
  Scenario: After Alice activates ability 1 of Twisted Abomination and Bob casts Murder, Alice controls 1 Twisted Abomination
    Given Alice controls "Twisted Abomination", "Swamp"
    And Bob controls 3 "Swamp"
    And Bob has "Murder" in hand
    Then Alice can activate ability 1 of "Twisted Abomination"
    When Alice activates ability 1 of "Twisted Abomination"
    Then Alice cannot activate ability 1 of "Twisted Abomination" because of cost
    When the stack resolves
    And Bob casts "Murder" targeting "Twisted Abomination"
    And the stack resolves
    Then Alice controls 1 "Twisted Abomination"
