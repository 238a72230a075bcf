Feature: Vampiric Tutor

  @answered @model-labelled @proves:vampiric-tutor
  Scenario: After Alice casts Vampiric Tutor, Alice has Hill Giant on top of her library
    Given Alice controls "Swamp"
    And Alice has "Vampiric Tutor" in hand
    And Alice has "Hill Giant" on top of her library
    And Bob has "Craw Wurm" on top of his library
    When Alice casts "Vampiric Tutor"
    And the stack resolves
    Then Alice is asked "search"
    And Alice cannot answer "search" with "Craw Wurm" in library
    When Alice answers "search" with "Hill Giant"
    Then Alice has 18 life
    And Alice's library was shuffled
    And Bob's library was not shuffled
    And Bob has 20 life
    And Alice has "Hill Giant" on top of her library

  @answered @model-labelled @proves:vampiric-tutor
  Scenario: After Alice casts Vampiric Tutor, Alice is asked search
    Given it is Bob's precombat main phase
    And Alice controls "Swamp"
    And Alice has "Vampiric Tutor" in hand
    And Alice has "Scathe Zombies" on top of her library
    When Alice casts "Vampiric Tutor"
    And the stack resolves
    Then Alice is asked "search"
