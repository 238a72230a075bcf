Feature: Personal Tutor

  @answered @model-labelled @proves:personal-tutor
  Scenario: After Alice casts Personal Tutor, Alice has Lava Spike on top of her library
    Given Alice controls "Island"
    And Alice has "Personal Tutor" in hand
    And Alice has "Lava Spike" on top of her library
    And Bob has "Divination" on top of his library
    When Alice casts "Personal Tutor"
    And the stack resolves
    Then Alice is asked "search"
    And Alice cannot answer "search" with "Divination" in library
    And Alice can answer "search" with nothing
    When Alice answers "search" with "Lava Spike"
    Then Alice's library was shuffled
    And "Lava Spike" was revealed
    And Bob's library was not shuffled
    And Alice has "Lava Spike" on top of her library

  @answered @model-labelled @proves:personal-tutor
  Scenario: After Alice casts Personal Tutor, Alice has priority
    Given Alice controls "Island"
    And Alice has "Personal Tutor" in hand
    And Alice has "Divination" on top of her library
    When Alice casts "Personal Tutor"
    And the stack resolves
    And Alice answers "search" with "Divination"
    Then Alice has priority
