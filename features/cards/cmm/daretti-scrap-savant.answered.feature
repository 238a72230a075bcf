Feature: Daretti, Scrap Savant

  @answered @model-labelled @proves:daretti-scrap-savant
  Scenario: After Alice activates ability 3 of Daretti, Scrap Savant and Alice activates ability 1 of Daretti, Scrap Savant, Alice cannot activate ability 2 of Daretti, Scrap Savant by Alice's precombat main phase
    Given Alice controls "Daretti, Scrap Savant", "Memnite"
    And Alice has "Craw Wurm", "Murder" in hand
    And Bob controls 3 "Swamp"
    And Bob has "Murder" in hand
    And "Daretti, Scrap Savant" has 15 loyalty
    Then Alice can activate ability 3 of "Daretti, Scrap Savant"
    And "Daretti, Scrap Savant" has can be your commander
    When Alice activates ability 3 of "Daretti, Scrap Savant"
    And the stack resolves
    Then Bob controls no "Daretti, Scrap Savant Emblem"
    When Bob casts "Murder" targeting "Memnite"
    And the stack resolves
    Then Alice cannot activate ability 2 of "Daretti, Scrap Savant"
    When the game advances to Alice's precombat main phase
    Then Alice controls 1 "Memnite"
    When Alice activates ability 1 of "Daretti, Scrap Savant"
    And the stack resolves
    Then Alice is asked "choose"
    And Alice can answer "choose" with "Craw Wurm" in hand
    And Alice cannot answer "choose" with Bob's "Filler" in hand
    And Alice can answer "choose" with "Craw Wurm" in hand, Alice's "Murder" in hand
    And Alice cannot answer "choose" with "Craw Wurm" in hand, Alice's "Murder" in hand, Alice's "Filler" in hand
    When Alice answers "choose" with "Craw Wurm", Alice's "Murder"
    Then "Daretti, Scrap Savant" has 7 loyalty counters
    And Alice has 3 cards in hand
    And Alice has 1 "Craw Wurm" in graveyard
    And Bob has 1 cards in hand
    When the game advances to Alice's precombat main phase
    Then Alice cannot activate ability 2 of "Daretti, Scrap Savant"

  @answered @model-labelled @proves:daretti-scrap-savant
  Scenario: After Alice casts Daretti, Scrap Savant and Alice activates ability 2 of Daretti, Scrap Savant, Bob has 1 Obsianus Golem in graveyard
    Given Alice controls 4 "Mountain", "Fountain of Youth", "Obsianus Golem"
    And Alice has "Daretti, Scrap Savant" in hand
    And Alice has "Fountain of Youth" in graveyard
    And Bob controls "Obsianus Golem"
    And Bob has "Obsianus Golem" in graveyard
    When Alice casts "Daretti, Scrap Savant"
    And the game advances to Alice's precombat main phase
    Then Alice can activate ability 2 of "Daretti, Scrap Savant" targeting Alice's "Fountain of Youth" in graveyard
    And Alice cannot activate ability 2 of "Daretti, Scrap Savant" targeting Bob's "Obsianus Golem" in graveyard
    When Alice activates ability 2 of "Daretti, Scrap Savant" targeting Alice's "Fountain of Youth" in graveyard
    And the stack resolves
    Then Alice is asked "sacrifice"
    And Alice cannot answer "sacrifice" with "Mountain"
    When Alice answers "sacrifice" with Alice's "Obsianus Golem"
    Then Alice controls 2 "Fountain of Youth"
    And Alice controls 1 "Daretti, Scrap Savant"
    And "Daretti, Scrap Savant" has 1 loyalty counters
    And Bob has 1 "Obsianus Golem" in graveyard

  @answered @model-labelled @proves:daretti-scrap-savant
  Scenario: After Alice activates ability 3 of Daretti, Scrap Savant and Bob casts Murder, Alice controls 1 Obsianus Golem by Bob's end step
    Given Alice controls "Daretti, Scrap Savant", "Obsianus Golem"
    And Bob controls "Firdoch Core", 2 "Swamp"
    And Bob has "Murder" in hand
    And "Daretti, Scrap Savant" has 15 loyalty
    When Alice activates ability 3 of "Daretti, Scrap Savant"
    And the stack resolves
    And Bob casts "Murder" targeting "Obsianus Golem"
    And the game advances to Bob's end step
    Then Alice controls 1 "Obsianus Golem"

  @answered @model-labelled @proves:daretti-scrap-savant
  Scenario: After Alice activates ability 3 of Daretti, Scrap Savant and Bob casts Vindicate, Alice controls 1 Fountain of Youth by Bob's end step
    Given Alice controls "Daretti, Scrap Savant", "Fountain of Youth"
    And Bob controls 2 "Plains", "Swamp"
    And Bob has "Vindicate" in hand
    And "Daretti, Scrap Savant" has 15 loyalty
    When Alice activates ability 3 of "Daretti, Scrap Savant"
    And the game advances to Bob's precombat main phase
    And Bob casts "Vindicate" targeting "Fountain of Youth"
    And the game advances to Bob's end step
    And the stack resolves
    Then Alice controls 1 "Fountain of Youth"

  @answered @model-labelled @proves:daretti-scrap-savant
  Scenario: After Alice activates ability 2 of Daretti, Scrap Savant targeting Bonesplitter in graveyard, Alice has 1 Bonesplitter in graveyard
    Given Alice controls "Daretti, Scrap Savant"
    And Alice has "Bonesplitter" in graveyard
    When Alice activates ability 2 of "Daretti, Scrap Savant" targeting "Bonesplitter" in graveyard
    And the stack resolves
    Then Alice has 1 "Bonesplitter" in graveyard

  @answered @model-labelled @proves:daretti-scrap-savant
  Scenario: After Alice activates ability 3 of Daretti, Scrap Savant and Alice casts Vindicate, Bob has 1 Fountain of Youth in graveyard by Alice's upkeep
    Given Alice controls "Daretti, Scrap Savant", 2 "Plains", "Swamp"
    And Alice has "Vindicate" in hand
    And Bob controls "Fountain of Youth"
    And "Daretti, Scrap Savant" has 15 loyalty
    When Alice activates ability 3 of "Daretti, Scrap Savant"
    And the stack resolves
    And Alice casts "Vindicate" targeting "Fountain of Youth"
    And the game advances to Alice's upkeep
    Then Bob has 1 "Fountain of Youth" in graveyard

  @answered @model-labelled @proves:daretti-scrap-savant
  Scenario: After Alice activates ability 3 of Daretti, Scrap Savant and Alice casts Vindicate, Alice has 1 Daretti, Scrap Savant in graveyard by Alice's precombat main phase
    Given Alice controls "Daretti, Scrap Savant", 2 "Plains", "Swamp"
    And Alice has "Vindicate" in hand
    And "Daretti, Scrap Savant" has 15 loyalty
    When Alice activates ability 3 of "Daretti, Scrap Savant"
    And the stack resolves
    And Alice casts "Vindicate" targeting "Daretti, Scrap Savant"
    And the game advances to Alice's precombat main phase
    Then Alice has 1 "Daretti, Scrap Savant" in graveyard

  @answered @model-labelled @proves:daretti-scrap-savant
  Scenario: After Alice activates ability 1 of Daretti, Scrap Savant, Alice has priority
    Given Alice controls "Daretti, Scrap Savant"
    And Alice has "Vindicate", "Lightning Helix" in hand
    When Alice activates ability 1 of "Daretti, Scrap Savant"
    And the stack resolves
    And Alice answers "choose" with "Vindicate", "Lightning Helix"
    Then Alice has priority

  @answered @model-labelled @proves:daretti-scrap-savant
  Scenario: After Alice activates ability 3 of Daretti, Scrap Savant and Alice blocks Savannah Lions with Servo Token, Alice's Daretti, Scrap Savant Emblem triggered 2 times by Alice's end step
    Given Alice controls "Daretti, Scrap Savant", "Servo Token of Servo Exhibition"
    And Bob controls "Savannah Lions"
    And "Daretti, Scrap Savant" has 15 loyalty
    When Alice activates ability 3 of "Daretti, Scrap Savant"
    And the game advances to Bob's beginning of combat
    And Bob attacks with "Savannah Lions"
    And Alice blocks "Savannah Lions" with "Servo Token"
    And the game advances to Alice's end step
    Then Alice's "Daretti, Scrap Savant Emblem" triggered 2 times
