Feature: Freyalise, Llanowar's Fury

  @answered @model-labelled @proves:freyalise-llanowars-fury
  Scenario: After Alice activates ability 2 of Freyalise, Llanowar's Fury and Alice taps Elf Druid Token for {G}, Alice has {G} in her mana pool
    Given Alice controls "Freyalise, Llanowar's Fury"
    And Bob controls "Seal of Fire"
    Then Alice can activate ability 2 of "Freyalise, Llanowar's Fury"
    And "Freyalise, Llanowar's Fury" has can be your commander
    And Alice cannot activate ability 3 of "Freyalise, Llanowar's Fury"
    When Alice activates ability 2 of "Freyalise, Llanowar's Fury" targeting "Seal of Fire"
    And the game advances to Alice's precombat main phase
    Then Alice controls 1 "Freyalise, Llanowar's Fury"
    When Alice activates ability 1 of "Freyalise, Llanowar's Fury"
    And the game advances to Alice's precombat main phase
    Then Alice controls 1 "Elf Druid Token"
    And "Freyalise, Llanowar's Fury" has 3 loyalty counters
    And Alice's "Elf Druid Token" is 1/1
    And Alice can tap "Elf Druid Token" for {G}
    And Alice's "Elf Druid Token" is green
    And Alice cannot activate ability 2 of "Freyalise, Llanowar's Fury"
    And Bob controls no "Elf Druid Token"
    When Alice taps "Elf Druid Token" for {G}
    Then Bob has no mana in his mana pool
    And Alice's "Elf Druid Token" is tapped
    And Alice has {G} in her mana pool

  @answered @model-labelled @proves:freyalise-llanowars-fury
  Scenario: After Alice activates ability 3 of Freyalise, Llanowar's Fury, Bob has 0 cards in hand
    Given Alice controls "Freyalise, Llanowar's Fury", "Enormous Baloth", "Grizzly Bears"
    And Bob controls "Craw Wurm"
    And "Freyalise, Llanowar's Fury" has 15 loyalty
    Then Alice can activate ability 3 of "Freyalise, Llanowar's Fury"
    When Alice activates ability 3 of "Freyalise, Llanowar's Fury"
    And the stack resolves
    Then Alice has 2 cards in hand
    And "Freyalise, Llanowar's Fury" has 9 loyalty counters
    And Bob has 0 cards in hand

  @answered @model-labelled @proves:freyalise-llanowars-fury
  Scenario: After Alice activates ability 3 of Freyalise, Llanowar's Fury, Alice has 0 cards in hand
    Given Alice controls "Freyalise, Llanowar's Fury", "Memnite"
    And "Freyalise, Llanowar's Fury" has 15 loyalty
    Then Alice can activate ability 2 of "Freyalise, Llanowar's Fury"
    When Alice activates ability 3 of "Freyalise, Llanowar's Fury"
    And the stack resolves
    Then Alice has 0 cards in hand
