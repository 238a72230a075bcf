Feature: Yedora, Grave Gardener

  @answered @model-labelled @proves:yedora-grave-gardener
  Scenario: After Alice casts Murder targeting Air Elemental, Bob can tap Air Elemental for {G}
    Given it is Bob's precombat main phase
    And Alice controls "Yedora, Grave Gardener", "Air Elemental", 3 "Swamp"
    And Alice has "Murder" in hand
    And "Air Elemental" is owned by Bob
    When Alice casts "Murder" targeting "Air Elemental"
    And the stack resolves
    Then Alice is asked "may"
    When Alice answers "may" with yes
    Then Bob can tap "Air Elemental" for {G}

  @answered @model-labelled @proves:yedora-grave-gardener
  Scenario: After Alice casts Vindicate targeting Hill Giant, Hill Giant is a land
    Given Alice controls "Yedora, Grave Gardener", "Hill Giant", 2 "Plains", "Swamp"
    And Alice has "Vindicate" in hand
    When Alice casts "Vindicate" targeting "Hill Giant"
    And the top of the stack resolves
    And the top of the stack resolves
    And Alice answers "may" with yes
    Then "Hill Giant" is a land

  @answered @model-labelled @proves:yedora-grave-gardener
  Scenario: After Alice casts Yedora, Grave Gardener and Alice casts Wrath of God, Alice has priority
    Given Alice controls 3 "Forest", 2 "Plains"
    And Alice has "Yedora, Grave Gardener", "Wrath of God" in hand
    When Alice casts "Yedora, Grave Gardener"
    And the game advances to Alice's precombat main phase
    And Alice casts "Wrath of God"
    And the stack resolves
    Then Alice has priority

  @answered @model-labelled @proves:yedora-grave-gardener
  Scenario: After Alice casts Murder targeting Ornithopter, Alice has priority
    Given Alice controls "Yedora, Grave Gardener", 3 "Swamp"
    And Alice has "Murder" in hand
    And Bob controls "Ornithopter"
    When Alice casts "Murder" targeting "Ornithopter"
    And the stack resolves
    Then Alice has priority

  @answered @model-labelled @proves:yedora-grave-gardener
  Scenario: After Alice casts Yedora, Grave Gardener and Bob casts Vindicate, Bob has priority
    Given Alice controls 5 "Forest", "Bonesplitter"
    And Alice has "Yedora, Grave Gardener" in hand
    And Bob controls 2 "Plains", "Swamp"
    And Bob has "Vindicate" in hand
    When Alice casts "Yedora, Grave Gardener"
    And the game advances to Bob's precombat main phase
    And Bob casts "Vindicate" targeting "Bonesplitter"
    And the stack resolves
    Then Bob has priority

  @answered @model-labelled @proves:yedora-grave-gardener
  Scenario: After Alice casts Murder targeting Goblin Token, Alice has priority
    Given Alice controls "Yedora, Grave Gardener", "Island", "Goblin Token of Dragon Fodder", 2 "Swamp"
    And Alice has "Murder" in hand
    When Alice casts "Murder" targeting "Goblin Token"
    And the stack resolves
    Then Alice has priority
