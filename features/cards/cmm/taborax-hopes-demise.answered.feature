Feature: Taborax, Hope's Demise

  @answered @model-labelled @proves:taborax-hopes-demise
  Scenario: After Bob casts Murder targeting Cabal Evangel, Bob has 0 cards in hand
    Given it is Bob's precombat main phase
    And Alice controls "Taborax, Hope's Demise", "Cabal Evangel"
    And Bob controls "Island", 2 "Swamp"
    And Bob has "Murder" in hand
    Then "Taborax, Hope's Demise" has flying
    And "Taborax, Hope's Demise" does not have lifelink
    When Bob casts "Murder" targeting "Cabal Evangel"
    And the stack resolves
    Then Alice is asked "may"
    When Alice answers "may" with yes
    Then "Taborax, Hope's Demise" is 3/3
    And Alice has 19 life
    And Alice has 1 cards in hand
    And Bob has 20 life
    And Bob has 0 cards in hand

  @answered @model-labelled @proves:taborax-hopes-demise
  Scenario: After Alice casts Murder targeting Ancient Brontodon, Taborax, Hope's Demise is 7/7
    Given Alice controls "Taborax, Hope's Demise", 3 "Swamp"
    And Alice has "Murder" in hand
    And Bob controls "Ancient Brontodon"
    And "Taborax, Hope's Demise" has 5 +1/+1 counters
    Then "Taborax, Hope's Demise" has lifelink
    When Alice casts "Murder" targeting "Ancient Brontodon"
    And the stack resolves
    Then "Taborax, Hope's Demise" is 7/7

  @answered @model-labelled @proves:taborax-hopes-demise
  Scenario: After Alice casts Murder targeting Goblin Token, Taborax, Hope's Demise is 2/2
    Given Alice controls "Taborax, Hope's Demise", "Goblin Token of Dragon Fodder", 3 "Swamp"
    And Alice has "Murder" in hand
    When Alice casts "Murder" targeting "Goblin Token"
    And the stack resolves
    Then "Taborax, Hope's Demise" is 2/2

  @answered @model-labelled @proves:taborax-hopes-demise
  Scenario: After Alice casts Vindicate targeting Sky Skiff, Taborax, Hope's Demise is 2/2
    Given Alice controls "Taborax, Hope's Demise", "Sky Skiff", 2 "Plains", "Swamp"
    And Alice has "Vindicate" in hand
    When Alice casts "Vindicate" targeting "Sky Skiff"
    And the stack resolves
    Then "Taborax, Hope's Demise" is 2/2

  @answered @model-labelled @proves:taborax-hopes-demise
  Scenario: After Alice casts Murder targeting Taborax, Hope's Demise, Alice can cast Vindicate
    Given Alice controls "Taborax, Hope's Demise", 5 "Swamp", "Plains"
    And Alice has "Murder", "Vindicate" in hand
    When Alice casts "Murder" targeting "Taborax, Hope's Demise"
    And the top of the stack resolves
    Then Alice can cast "Vindicate"

  @answered @model-labelled @proves:taborax-hopes-demise
  Scenario: After Alice casts Murder targeting Enormous Baloth, Alice has priority
    Given Alice controls "Taborax, Hope's Demise", "Enormous Baloth", 3 "Swamp"
    And Alice has "Murder" in hand
    When Alice casts "Murder" targeting "Enormous Baloth"
    And the stack resolves
    Then Alice has priority

  @answered @model-labelled @proves:taborax-hopes-demise
  Scenario: Taborax, Hope's Demise does not have lifelink
    Given Alice controls "Taborax, Hope's Demise"
    And "Taborax, Hope's Demise" has 4 +1/+1 counters
    And "Taborax, Hope's Demise" has 2 time counters
    Then "Taborax, Hope's Demise" does not have lifelink

  @answered @model-labelled @proves:taborax-hopes-demise
  Scenario: After Bob casts Wrath of God, Alice has 20 life
    Given it is Bob's precombat main phase
    And Alice controls "Taborax, Hope's Demise", "Cabal Evangel"
    And Bob controls 4 "Plains"
    And Bob has "Wrath of God" in hand
    When Bob casts "Wrath of God"
    And the stack resolves
    And Alice answers "may" with no
    Then Alice has 20 life
