Feature: Maze's End

  @answered @model-labelled @proves:mazes-end
  Scenario: After Alice activates ability 2 of Maze's End, Bob does not lose
    Given Alice controls "Maze's End", 3 "Forest"
    Then Alice can activate ability 2 of "Maze's End"
    And Alice can tap "Maze's End" for {C}
    When Alice activates ability 2 of "Maze's End"
    Then Alice has 1 "Maze's End" in hand
    When the stack resolves
    Then Alice controls 3 tapped lands
    And Alice's library was shuffled
    And Bob's library was not shuffled
    And Bob does not lose

  @answered @model-labelled @proves:mazes-end
  Scenario: After Alice taps Maze's End for {C} and Alice activates ability 2 of Maze's End, Alice controls 1 Baldur's Gate
    Given Alice controls "Maze's End", 3 "Forest"
    And Alice has 2 "Baldur's Gate" on top of her library
    And Bob has 2 "Baldur's Gate" on top of his library
    When Alice taps "Maze's End" for {C}
    Then Bob has no mana in his mana pool
    And "Maze's End" is tapped
    And Alice has {C} in her mana pool
    When the game advances to Alice's precombat main phase
    And Alice activates ability 2 of "Maze's End"
    And the stack resolves
    Then Alice is asked "search"
    And Alice cannot answer "search" with Bob's "Baldur's Gate" in library
    And Alice can answer "search" with nothing
    When Alice answers "search" with Alice's "Baldur's Gate"
    Then Alice controls 1 "Baldur's Gate"

  @answered @model-labelled @proves:mazes-end
  Scenario: After Alice plays Maze's End, Maze's End is tapped
    Given Alice has "Maze's End" in hand
    When Alice plays "Maze's End"
    Then "Maze's End" is tapped

  @answered @model-labelled @proves:mazes-end
  Scenario: After Alice activates ability 2 of Maze's End, Bob does not lose (2)
    Given Alice controls "Maze's End", 2 "Forest", "Circle of Protection: Red", "Air Elemental", "Greed", "Firdoch Core", "Jace Beleren", "Fountain of Youth", "Sky Skiff", "Merfolk of the Pearl Trident"
    And Alice has "Azorius Guildgate" on top of her library
    When Alice activates ability 2 of "Maze's End"
    And the stack resolves
    And Alice answers "search" with "Azorius Guildgate"
    Then Bob does not lose

  @answered @model-labelled @proves:mazes-end
  Scenario: After Alice activates ability 2 of Maze's End, Alice is asked search
    Given it is Bob's precombat main phase
    And Alice controls "Maze's End", 3 "Forest"
    And Alice has "Baldur's Gate" on top of her library
    When Alice activates ability 2 of "Maze's End"
    And the stack resolves
    Then Alice is asked "search"
