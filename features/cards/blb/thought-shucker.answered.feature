Feature: Thought Shucker

  @answered @model-labelled @proves:thought-shucker
  Scenario: After Alice casts Thought Shucker and Alice activates Thought Shucker, Bob has 0 cards in hand
    Given Alice controls 4 "Island"
    And Alice has "Thought Shucker" in hand
    And Alice has "Ancient Brontodon", "Craw Wurm", "Dark Heart of the Wood", "Savannah Lions", "Giant Spider", "Hill Giant", "Gray Ogre" in graveyard
    When Alice casts "Thought Shucker"
    And the stack resolves
    Then Alice can activate "Thought Shucker"
    When Alice activates "Thought Shucker"
    And the stack resolves
    Then "Thought Shucker" is 2/4
    And Alice has 1 cards in hand
    And Alice controls 4 tapped lands
    And Bob has 0 cards in hand

  @answered @model-labelled @proves:thought-shucker
  Scenario: Alice cannot activate Thought Shucker
    Given Alice controls "Thought Shucker", 2 "Island"
    And Alice has "Hill Giant", "Savannah Lions", "Scathe Zombies" in graveyard
    And Bob has "Merfolk of the Pearl Trident", "Savannah Lions", "Hill Giant", "Mountain" in graveyard
    Then Alice cannot activate "Thought Shucker"

  @answered @model-labelled @proves:thought-shucker
  Scenario: Alice cannot activate Thought Shucker (2)
    Given Alice controls "Thought Shucker", 2 "Island"
    And Alice has "Forest", 3 "Savannah Lions", "Grizzly Bears", "Hill Giant" in graveyard
    Then Alice cannot activate "Thought Shucker"

  @answered @model-labelled @proves:thought-shucker
  Scenario: After Alice casts Thought Shucker and Alice activates Thought Shucker, Alice cannot activate Thought Shucker
    Given Alice controls 6 "Island"
    And Alice has "Thought Shucker" in hand
    And Alice has "Sky Skiff", "Craw Wurm", 3 "Grizzly Bears", "Sacred Nectar", "Tarfire" in graveyard
    When Alice casts "Thought Shucker"
    And the stack resolves
    And Alice activates "Thought Shucker"
    Then Alice cannot activate "Thought Shucker"
