Feature: Cache Grab

  @answered @model-labelled @proves:cache-grab
  Scenario: After Alice casts Cache Grab, Bob has 0 cards in graveyard
    Given Alice controls 2 "Forest"
    And Alice has "Cache Grab", "Firdoch Core" in hand
    And Alice has "Grizzly Bears", "Scathe Zombies" on top of her library
    And Bob controls "Frog-Squirrels"
    When Alice casts "Cache Grab"
    And the stack resolves
    Then Alice is asked "may"
    When Alice answers "may" with yes
    Then Alice is asked "choose"
    And Alice cannot answer "choose" with Alice's "Filler" in graveyard
    And Alice can answer "choose" with "Grizzly Bears" in graveyard
    When Alice answers "choose" with "Scathe Zombies" in graveyard
    Then Alice controls no "Food Token"
    And Alice has 1 "Scathe Zombies" in hand
    And Alice has 4 cards in graveyard
    And Bob has 0 cards in graveyard

  @answered @model-labelled @proves:cache-grab
  Scenario: After Alice casts Cache Grab, Bob controls no Food Token
    Given it is Bob's end step
    And Alice controls "Forest", "Firdoch Core"
    And Alice has "Cache Grab" in hand
    And Alice has "Craw Wurm" on top of her library
    When Alice casts "Cache Grab"
    And the stack resolves
    Then Alice is asked "may"
    When Alice answers "may" with no
    Then Alice controls 1 "Food Token"
    And Bob controls no "Food Token"

  @answered @model-labelled @proves:cache-grab
  Scenario: After Alice casts Cache Grab, Alice is asked choose
    Given it is Bob's end step
    And Alice controls 2 "Forest"
    And Alice has "Cache Grab" in hand
    And Alice has "Tundra", "Scathe Zombies" on top of her library
    When Alice casts "Cache Grab"
    And the stack resolves
    And Alice answers "may" with yes
    Then Alice is asked "choose"

  @answered @model-labelled @proves:cache-grab
  Scenario: After Alice casts Cache Grab, Alice controls 1 Food Token
    Given Alice controls 2 "Forest"
    And Alice has "Cache Grab" in hand
    And Alice has "Firdoch Core" on top of her library
    When Alice casts "Cache Grab"
    And the stack resolves
    And Alice answers "may" with yes
    Then Alice controls 1 "Food Token"
