Feature: Midnight Reaper

  @answered @model-labelled @proves:midnight-reaper
  Scenario: After Alice casts Vindicate targeting Hill Giant, Bob has 0 cards in hand
    Given Alice controls "Midnight Reaper", "Hill Giant", 2 "Plains", "Swamp"
    And Alice has "Vindicate" in hand
    When Alice casts "Vindicate" targeting "Hill Giant"
    And the stack resolves
    Then Alice has 19 life
    And Alice has 1 cards in hand
    And Bob has 20 life
    And Bob has 0 cards in hand

  @answered @model-labelled @proves:midnight-reaper
  Scenario: After Alice casts Murder targeting Zombie Token, Alice has 20 life
    Given Alice controls "Midnight Reaper", "Zombie Token of Moan of the Unhallowed", 3 "Swamp"
    And Alice has "Murder" in hand
    When Alice casts "Murder" targeting "Zombie Token"
    And the stack resolves
    Then Alice has 20 life

  @answered @model-labelled @proves:midnight-reaper
  Scenario: After Alice casts Midnight Reaper and Alice casts Wrath of God, Alice has 18 life
    Given Alice controls 3 "Swamp", "Vault Skirge", 4 "Plains"
    And Alice has "Midnight Reaper", "Wrath of God" in hand
    And Bob controls "Vault Skirge"
    When Alice casts "Midnight Reaper"
    And the stack resolves
    And Alice casts "Wrath of God"
    And the stack resolves
    Then Alice has 18 life

  @answered @model-labelled @proves:midnight-reaper
  Scenario: After Alice casts Midnight Reaper and Alice casts Vindicate, Alice has 20 life
    Given Alice controls 4 "Swamp", "Holy Strength", 2 "Plains"
    And Alice has "Midnight Reaper", "Vindicate" in hand
    And Bob controls "Goblin Token of Dragon Fodder"
    And "Holy Strength" is attached to "Goblin Token"
    When Alice casts "Midnight Reaper"
    And the stack resolves
    And Alice casts "Vindicate" targeting "Holy Strength"
    And the stack resolves
    Then Alice has 20 life
