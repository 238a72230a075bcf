Feature: Matter Reshaper

  @answered @model-labelled @proves:matter-reshaper
  Scenario: After Alice casts Murder targeting Matter Reshaper, Hill Giant was not revealed
    Given Alice controls "Matter Reshaper", 3 "Swamp"
    And Alice has "Murder" in hand
    And Alice has "Scathe Zombies", "Savannah Lions" on top of her library
    And Bob has "Hill Giant" on top of his library
    When Alice casts "Murder" targeting "Matter Reshaper"
    And the stack resolves
    Then Alice is asked "may"
    When Alice answers "may" with yes
    Then "Scathe Zombies" was revealed
    And Alice controls 1 "Scathe Zombies"
    And Alice controls no "Savannah Lions"
    And Alice controls no "Hill Giant"
    And "Savannah Lions" was not revealed
    And "Hill Giant" was not revealed

  @answered @model-labelled @proves:matter-reshaper
  Scenario: After Bob casts Murder targeting Matter Reshaper, Alice has 1 cards in hand
    Given Alice controls "Matter Reshaper"
    And Bob controls 3 "Swamp"
    And Bob has "Murder" in hand
    When Bob casts "Murder" targeting "Matter Reshaper"
    And the stack resolves
    Then Alice has 1 cards in hand

  @answered @model-labelled @proves:matter-reshaper
  Scenario: After Bob casts Vindicate targeting Matter Reshaper, Alice is asked may
    Given it is Bob's precombat main phase
    And Alice controls "Matter Reshaper"
    And Alice has "Walking Corpse" on top of her library
    And Bob controls 2 "Plains", "Swamp"
    And Bob has "Vindicate" in hand
    When Bob casts "Vindicate" targeting "Matter Reshaper"
    And the stack resolves
    Then Alice is asked "may"

  @answered @model-labelled @proves:matter-reshaper
  Scenario: After Alice casts Murder targeting Matter Reshaper, Bob has priority
    Given it is Bob's precombat main phase
    And Alice controls "Matter Reshaper", 3 "Swamp"
    And Alice has "Murder" in hand
    And Alice has "Gray Ogre", "Hill Giant" on top of her library
    When the game advances to Bob's precombat main phase
    And Alice casts "Murder" targeting "Matter Reshaper"
    And the stack resolves
    Then Bob has priority
