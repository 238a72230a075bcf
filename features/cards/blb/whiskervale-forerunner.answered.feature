Feature: Whiskervale Forerunner

  @answered @model-labelled @proves:whiskervale-forerunner
  Scenario: After Alice casts Giant Growth targeting Whiskervale Forerunner, Alice did not look at Gray Ogre
    Given it is Alice's upkeep
    And Alice controls "Whiskervale Forerunner", "Forest"
    And Alice has "Giant Growth" in hand
    And Alice has 2 "Craw Wurm", "Merfolk of the Pearl Trident", "Grizzly Bears", "Obsianus Golem", 2 "Savannah Lions" on top of her library
    And Bob has "Gray Ogre" on top of his library
    When the game advances to Alice's precombat main phase
    And Alice casts "Giant Growth" targeting "Whiskervale Forerunner"
    And the stack resolves
    Then Alice is asked "may"
    When Alice answers "may" with yes
    Then Alice is asked "choose"
    And Alice cannot answer "choose" with "Craw Wurm" in library
    And Alice can answer "choose" with "Savannah Lions" in library
    And Alice cannot answer "choose" with "Gray Ogre" in library
    When Alice answers "choose" with "Savannah Lions"
    Then Alice is asked "may"
    When Alice answers "may" with yes
    Then Alice has "Savannah Lions" on top of her library
    And Alice looked at "Savannah Lions"
    And Alice controls 1 "Savannah Lions"
    And "Savannah Lions" was revealed
    And Alice has no "Obsianus Golem" in exile
    And Bob did not look at "Craw Wurm"
    And Alice did not look at "Gray Ogre"

  @answered @model-labelled @proves:whiskervale-forerunner
  Scenario: After Alice casts Burst of Energy targeting Whiskervale Forerunner, Alice did not look at Obsianus Golem
    Given Alice controls "Whiskervale Forerunner", "Plains"
    And Alice has "Burst of Energy" in hand
    And Alice has "Air Elemental", 3 "Hill Giant", "Merfolk of the Pearl Trident", "Obsianus Golem" on top of her library
    When Alice casts "Burst of Energy" targeting "Whiskervale Forerunner"
    And the stack resolves
    And Alice answers "may" with yes
    Then Alice is asked "may"
    When Alice answers "may" with yes
    Then Alice did not look at "Obsianus Golem"

  @answered @model-labelled @proves:whiskervale-forerunner
  Scenario: After Alice casts Giant Growth and Alice casts Burst of Energy, Alice has 1 Wall of Stone in hand
    Given Alice controls "Whiskervale Forerunner", "Forest", "Plains"
    And Alice has "Giant Growth", "Burst of Energy" in hand
    And Alice has 3 "Savannah Lions", 2 "Hill Giant", "Gray Ogre", "Wall of Stone" on top of her library
    When Alice casts "Giant Growth" targeting "Whiskervale Forerunner"
    And the stack resolves
    And Alice answers "may" with yes
    And Alice answers "may" with yes
    And the game advances to Bob's upkeep
    And Alice casts "Burst of Energy" targeting "Whiskervale Forerunner"
    And the stack resolves
    Then Alice is asked "may"
    When Alice answers "may" with yes
    Then Alice cannot answer "choose" with Alice's "Filler" in library
    When Alice answers "choose" with "Wall of Stone"
    Then Alice has 1 "Wall of Stone" in hand

  @answered @model-labelled @proves:whiskervale-forerunner
  Scenario: After Alice casts Whiskervale Forerunner and Bob casts Burst of Energy, Alice has Hill Giant on top of her library
    Given Alice controls 4 "Plains"
    And Alice has "Whiskervale Forerunner" in hand
    And Alice has "Hill Giant" on top of her library
    And Bob controls "Plains"
    And Bob has "Burst of Energy" in hand
    When Alice casts "Whiskervale Forerunner"
    And the stack resolves
    And Bob casts "Burst of Energy" targeting "Whiskervale Forerunner"
    And the stack resolves
    Then Alice has "Hill Giant" on top of her library

  @answered @model-labelled @proves:whiskervale-forerunner
  Scenario: After Alice casts Burst of Energy targeting Whiskervale Forerunner, Alice has Filler on top of her library
    Given Alice controls "Whiskervale Forerunner", 4 "Plains", "Prodigal Sorcerer"
    And Alice has 4 "Burst of Energy" in hand
    And Alice has "Ancient Brontodon", "Ornithopter" on top of her library
    When Alice casts "Burst of Energy" targeting "Whiskervale Forerunner"
    And the stack resolves
    And Alice answers "may" with yes
    And Alice answers "may" with yes
    And Alice casts "Burst of Energy" targeting "Whiskervale Forerunner"
    And Alice activates "Prodigal Sorcerer" targeting "Whiskervale Forerunner"
    And Alice casts "Burst of Energy" targeting "Whiskervale Forerunner"
    And Alice casts "Burst of Energy" targeting "Whiskervale Forerunner"
    And the stack resolves
    Then Alice has "Filler" on top of her library

  @answered @model-labelled @proves:whiskervale-forerunner
  Scenario: After Alice casts Giant Growth targeting Whiskervale Forerunner, Bob has priority
    Given it is Bob's precombat main phase
    And Alice controls "Whiskervale Forerunner", "Forest"
    And Alice has "Giant Growth" in hand
    And Alice has "Ancient Brontodon", "Scryb Sprites" on top of her library
    When Alice casts "Giant Growth" targeting "Whiskervale Forerunner"
    And the stack resolves
    And Alice answers "may" with yes
    Then Bob has priority

  @answered @model-labelled @proves:whiskervale-forerunner
  Scenario: After Alice activates Prodigal Sorcerer targeting Whiskervale Forerunner, Alice has priority
    Given Alice controls "Whiskervale Forerunner", "Prodigal Sorcerer"
    And Alice has "Scryb Sprites" on top of her library
    When Alice activates "Prodigal Sorcerer" targeting "Whiskervale Forerunner"
    And the stack resolves
    And Alice answers "may" with yes
    And Alice answers "may" with no
    Then Alice has priority
