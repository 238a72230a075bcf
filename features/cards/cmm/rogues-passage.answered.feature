Feature: Rogue's Passage

  @answered @model-labelled @proves:rogues-passage
  Scenario: After Alice activates ability 2 of Rogue's Passage and Alice taps Rogue's Passage for {C}, Alice has {C} in her mana pool
    Given Alice controls "Rogue's Passage", 4 "Forest"
    And Bob controls "Merfolk of the Pearl Trident"
    Then Alice can activate ability 2 of "Rogue's Passage"
    And Alice can tap "Rogue's Passage" for {C}
    And Alice cannot activate ability 2 of "Rogue's Passage" targeting "Rogue's Passage"
    When Alice activates ability 2 of "Rogue's Passage" targeting "Merfolk of the Pearl Trident"
    And the stack resolves
    Then Alice controls 5 tapped lands
    When the game advances to Alice's precombat main phase
    And Alice taps "Rogue's Passage" for {C}
    Then Bob has no mana in his mana pool
    And "Rogue's Passage" is tapped
    And Alice has {C} in her mana pool

  @answered @model-labelled @proves:rogues-passage
  Scenario: After Alice activates ability 2 of Rogue's Passage and Bob attacks with Grizzly Bears, Alice can block Grizzly Bears with Scathe Zombies
    Given Alice controls "Rogue's Passage", 4 "Forest", "Scathe Zombies"
    And Bob controls "Grizzly Bears"
    When Alice activates ability 2 of "Rogue's Passage" targeting "Grizzly Bears"
    And the game advances to Bob's beginning of combat
    And Bob attacks with "Grizzly Bears"
    Then Alice can block "Grizzly Bears" with "Scathe Zombies"

  @answered @model-labelled @proves:rogues-passage
  Scenario: After Alice activates ability 2 of Rogue's Passage and Alice attacks with Hill Giant, Bob cannot block Hill Giant with Savannah Lions
    Given Alice controls "Rogue's Passage", 4 "Forest", "Hill Giant"
    And Bob controls "Savannah Lions"
    When Alice activates ability 2 of "Rogue's Passage" targeting "Hill Giant"
    And Alice attacks with "Hill Giant"
    Then Bob cannot block "Hill Giant" with "Savannah Lions"
