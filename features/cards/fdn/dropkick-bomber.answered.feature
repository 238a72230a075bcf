Feature: Dropkick Bomber

  @answered @model-labelled @proves:dropkick-bomber
  Scenario: After Alice activates Dropkick Bomber targeting Firdoch Core, Alice controls 1 tapped land
    Given Alice controls "Dropkick Bomber", "Firdoch Core", "Goblin Token of Dragon Fodder", "Mountain"
    And Bob controls "Goblin Token of Dragon Fodder"
    Then Alice's "Goblin Token" is 2/2
    And Alice can activate "Dropkick Bomber" targeting "Firdoch Core"
    And "Dropkick Bomber" is 2/3
    And Bob's "Goblin Token" is 1/1
    And Alice cannot activate "Dropkick Bomber" targeting "Dropkick Bomber"
    And Alice cannot activate "Dropkick Bomber" targeting "Mountain"
    And Alice cannot activate "Dropkick Bomber" targeting Bob's "Goblin Token"
    When Alice activates "Dropkick Bomber" targeting "Firdoch Core"
    And the stack resolves
    Then "Firdoch Core" is untapped
    And "Firdoch Core" has flying
    And Alice controls 1 tapped land

  @answered @model-labelled @proves:dropkick-bomber
  Scenario: After Alice activates Dropkick Bomber targeting Goblin Token, Goblin Token does not have flying by Bob's precombat main phase
    Given Alice controls "Dropkick Bomber", "Mountain", "Goblin Token of Dragon Fodder", "Savannah Lions"
    Then "Savannah Lions" is 2/1
    When Alice activates "Dropkick Bomber" targeting "Goblin Token"
    And the game advances to Bob's precombat main phase
    Then "Goblin Token" does not have flying

  @answered @model-labelled @proves:dropkick-bomber
  Scenario: After Alice activates Dropkick Bomber and Alice attacks with Goblin Token, Goblin Token, Dropkick Bomber, Alice controls 1 Goblin Token
    Given Alice controls "Dropkick Bomber", "Mountain", 2 "Goblin Token of Dragon Fodder"
    When Alice activates "Dropkick Bomber" targeting "Goblin Token"
    And Alice attacks with "Goblin Token", "Goblin Token", "Dropkick Bomber"
    And combat ends
    Then Alice controls 1 "Goblin Token"

  @answered @model-labelled @proves:dropkick-bomber
  Scenario: After Alice activates Dropkick Bomber and Alice casts Soul's Fire, Goblin Token triggered 0 times
    Given Alice controls "Dropkick Bomber", 4 "Mountain", "Goblin Token of Dragon Fodder"
    And Alice has "Soul's Fire" in hand
    When Alice activates "Dropkick Bomber" targeting "Goblin Token"
    And the top of the stack resolves
    And Alice casts "Soul's Fire" targeting "Goblin Token" then "Goblin Token"
    And the stack resolves
    Then "Goblin Token" triggered 0 times
