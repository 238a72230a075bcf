Feature: Chandra, Flameshaper

  @answered @model-labelled @proves:chandra-flameshaper
  Scenario: After Alice activates ability 1 of Chandra, Flameshaper and Alice activates ability 2 of Chandra, Flameshaper, Bob controls 1 Grizzly Bears
    Given Alice controls "Chandra, Flameshaper", "Plains", "Merfolk of the Pearl Trident", "Grizzly Bears"
    And Alice has "Savannah Lions" on top of her library
    And Bob controls "Grizzly Bears"
    Then Alice can activate ability 3 of "Chandra, Flameshaper"
    When Alice activates ability 1 of "Chandra, Flameshaper"
    And the stack resolves
    Then Alice is asked "choose"
    When Alice answers "choose" with "Savannah Lions" in exile
    Then Alice has {R}{R}{R} in her mana pool
    And Bob has no mana in his mana pool
    And Alice can cast "Savannah Lions" in exile
    And Bob has 0 cards in exile
    When Alice casts "Savannah Lions" in exile
    And the game advances to Alice's precombat main phase
    Then Alice can activate ability 3 of "Chandra, Flameshaper" targeting "Chandra, Flameshaper", "Merfolk of the Pearl Trident", Alice's "Grizzly Bears", Bob's "Grizzly Bears", "Savannah Lions"
    And Alice has 2 cards in exile
    And Alice cannot activate ability 3 of "Chandra, Flameshaper" targeting "Plains"
    When Alice activates ability 3 of "Chandra, Flameshaper" targeting "Chandra, Flameshaper", "Merfolk of the Pearl Trident", Alice's "Grizzly Bears", Bob's "Grizzly Bears", "Savannah Lions"
    Then Alice can answer "divide" with 2 to "Chandra, Flameshaper", 3 to "Merfolk of the Pearl Trident", 1 to Alice's "Grizzly Bears", 1 to Bob's "Grizzly Bears", 1 to "Savannah Lions"
    When Alice answers "divide" with 2 to "Chandra, Flameshaper", 3 to "Merfolk of the Pearl Trident", 1 to Alice's "Grizzly Bears", 1 to Bob's "Grizzly Bears", 1 to "Savannah Lions"
    And the game advances to Alice's precombat main phase
    Then Alice can activate ability 2 of "Chandra, Flameshaper" targeting Alice's "Grizzly Bears"
    And Alice cannot activate ability 2 of "Chandra, Flameshaper" targeting "Chandra, Flameshaper"
    And Alice cannot activate ability 2 of "Chandra, Flameshaper" targeting Bob's "Grizzly Bears"
    When Alice activates ability 2 of "Chandra, Flameshaper" targeting Alice's "Grizzly Bears"
    And the stack resolves
    Then "Chandra, Flameshaper" has 3 loyalty counters
    And Alice controls 2 "Grizzly Bears"
    And Bob controls 1 "Grizzly Bears"

  @answered @model-labelled @proves:chandra-flameshaper
  Scenario: After Alice casts Chandra, Flameshaper and Alice activates ability 2 of Chandra, Flameshaper, Alice controls 1 Grizzly Bears by Alice's end step
    Given Alice controls 5 "Mountain", "Grizzly Bears", 2 "Forest"
    And Alice has "Chandra, Flameshaper" in hand
    And Alice has "Craw Wurm" on top of her library
    When Alice casts "Chandra, Flameshaper"
    And the stack resolves
    And Alice activates ability 1 of "Chandra, Flameshaper"
    And the stack resolves
    And Alice answers "choose" with "Craw Wurm" in exile
    And the game advances to Alice's precombat main phase
    Then Alice cannot cast "Craw Wurm" in exile
    When Alice activates ability 2 of "Chandra, Flameshaper" targeting "Grizzly Bears"
    And the stack resolves
    Then Alice can attack with "Grizzly Bears", "Grizzly Bears"
    When the game advances to Alice's end step
    And the stack resolves
    Then Alice controls 1 "Grizzly Bears"

  @answered @model-labelled @proves:chandra-flameshaper
  Scenario: After Alice activates ability 1 of Chandra, Flameshaper, Alice has 3 cards in exile
    Given Alice controls "Chandra, Flameshaper"
    When Alice activates ability 1 of "Chandra, Flameshaper"
    And the stack resolves
    Then Alice has 3 cards in exile

  @answered @model-labelled @proves:chandra-flameshaper
  Scenario: After Alice activates ability 1 of Chandra, Flameshaper, Bob cannot cast Ashcoat Bear in exile
    Given Alice controls "Chandra, Flameshaper"
    And Alice has "Ashcoat Bear" on top of her library
    And Bob controls "Plains", "Forest"
    When Alice activates ability 1 of "Chandra, Flameshaper"
    And the stack resolves
    And Alice answers "choose" with "Ashcoat Bear" in exile
    Then Bob cannot cast "Ashcoat Bear" in exile

  @answered @model-labelled @proves:chandra-flameshaper
  Scenario: After Alice activates ability 1 of Chandra, Flameshaper, Alice has priority
    Given Alice controls "Chandra, Flameshaper"
    And Alice has "Ashcoat Bear" on top of her library
    When Alice activates ability 1 of "Chandra, Flameshaper"
    And the stack resolves
    And Alice answers "choose" with Alice's "Filler" in exile
    Then Alice has priority
