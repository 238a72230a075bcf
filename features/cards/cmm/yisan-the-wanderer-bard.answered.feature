Feature: Yisan, the Wanderer Bard

  @answered @model-labelled @proves:yisan-the-wanderer-bard
  Scenario: After Alice activates Yisan, the Wanderer Bard, Bob's library was not shuffled
    Given Alice controls "Yisan, the Wanderer Bard", 3 "Forest"
    And Alice has "Grizzly Bears", "Scathe Zombies" on top of her library
    And "Yisan, the Wanderer Bard" has 2 verse counters
    Then Alice can activate "Yisan, the Wanderer Bard"
    When Alice activates "Yisan, the Wanderer Bard"
    And the stack resolves
    Then Alice is asked "search"
    And Alice cannot answer "search" with "Grizzly Bears" in library
    When Alice answers "search" with "Scathe Zombies"
    Then Alice controls 1 "Scathe Zombies"
    And Alice's library was shuffled
    And Alice controls 3 tapped lands
    And "Yisan, the Wanderer Bard" is tapped
    And Bob's library was not shuffled

  @answered @model-labelled @proves:yisan-the-wanderer-bard
  Scenario: After Alice activates Yisan, the Wanderer Bard, Alice cannot answer search with Craw Wurm in library
    Given Alice controls "Yisan, the Wanderer Bard", 3 "Forest"
    And Alice has "Obsianus Golem" on top of her library
    And Bob has "Hill Giant", "Craw Wurm" on top of his library
    And "Yisan, the Wanderer Bard" has 4 verse counters
    When Alice activates "Yisan, the Wanderer Bard"
    And the game advances to Alice's precombat main phase
    And Alice activates "Yisan, the Wanderer Bard"
    And the stack resolves
    Then Alice cannot answer "search" with "Craw Wurm" in library

  @answered @model-labelled @proves:yisan-the-wanderer-bard
  Scenario: After Alice activates Yisan, the Wanderer Bard, Alice is asked search
    Given Alice controls "Yisan, the Wanderer Bard", 3 "Forest"
    And Alice has "Giant Spider" on top of her library
    And "Yisan, the Wanderer Bard" has 3 verse counters
    And "Yisan, the Wanderer Bard" has 2 time counters
    When Alice activates "Yisan, the Wanderer Bard"
    And the stack resolves
    Then Alice is asked "search"

  @answered @model-labelled @proves:yisan-the-wanderer-bard
  Scenario: After Alice activates Yisan, the Wanderer Bard, Alice has priority
    Given Alice controls "Yisan, the Wanderer Bard", 3 "Forest"
    And Alice has "Grizzly Bears" on top of her library
    And "Yisan, the Wanderer Bard" has 1 verse counter
    When Alice activates "Yisan, the Wanderer Bard"
    And the stack resolves
    And Alice answers "search" with "Grizzly Bears"
    Then Alice has priority

  @answered @model-labelled @proves:yisan-the-wanderer-bard
  Scenario: After Alice activates Yisan, the Wanderer Bard, Alice has priority (2)
    Given Alice controls "Yisan, the Wanderer Bard", 3 "Forest"
    And Alice has "Garruk Wildspeaker" on top of her library
    And "Yisan, the Wanderer Bard" has 3 verse counters
    When Alice activates "Yisan, the Wanderer Bard"
    And the stack resolves
    Then Alice has priority
