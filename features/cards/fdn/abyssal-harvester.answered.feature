Feature: Abyssal Harvester

  @answered @model-labelled @proves:abyssal-harvester
  Scenario: After Alice activates Abyssal Harvester targeting Walking Corpse in graveyard, Walking Corpse is a Nightmare by Alice's precombat main phase
    Given Alice controls "Abyssal Harvester", 2 "Plains", "Swamp"
    And Alice has "Vindicate" in hand
    And Alice has "Craw Wurm" in graveyard
    And Bob controls "Walking Corpse"
    Then Alice cannot activate "Abyssal Harvester"
    When Alice casts "Vindicate" targeting "Walking Corpse"
    And the stack resolves
    Then Alice can activate "Abyssal Harvester"
    And Alice cannot activate "Abyssal Harvester" targeting "Vindicate" in graveyard
    When Alice activates "Abyssal Harvester" targeting "Walking Corpse" in graveyard
    Then "Abyssal Harvester" is tapped
    When the game advances to Alice's precombat main phase
    Then Alice controls 1 "Walking Corpse"
    And Bob has 1 "Walking Corpse" in exile
    And Bob controls no "Walking Corpse"
    And "Walking Corpse" is a Nightmare

  @answered @model-labelled @proves:abyssal-harvester
  Scenario: After Alice activates Abyssal Harvester targeting Isamaru, Hound of Konda in graveyard, Alice controls 3 Firdoch Core
    Given Alice controls "Abyssal Harvester", "Isamaru, Hound of Konda", 3 "Firdoch Core"
    And Alice has "Murder" in hand
    When Alice casts "Murder" targeting "Isamaru, Hound of Konda"
    And the stack resolves
    And Alice activates "Abyssal Harvester" targeting "Isamaru, Hound of Konda" in graveyard
    And the stack resolves
    Then Alice controls 3 "Firdoch Core"

  @answered @model-labelled @proves:abyssal-harvester
  Scenario: After Alice activates Abyssal Harvester targeting Craw Wurm in graveyard, Alice controls 1 Treasure Token
    Given Alice controls "Abyssal Harvester", "Treasure Token of Strike It Rich", "Craw Wurm", 3 "Swamp"
    And Alice has "Murder" in hand
    When Alice casts "Murder" targeting "Craw Wurm"
    And the stack resolves
    And Alice activates "Abyssal Harvester" targeting "Craw Wurm" in graveyard
    And the stack resolves
    Then Alice controls 1 "Treasure Token"
