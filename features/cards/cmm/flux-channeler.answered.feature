Feature: Flux Channeler

  @answered @model-labelled @proves:flux-channeler
  Scenario: After Alice casts Boomerang targeting Scathe Zombies, Alice is asked choose
    Given it is Bob's precombat main phase
    And Alice controls "Flux Channeler", "Clue Token of Thraben Inspector", 2 "Island"
    And Alice has "Boomerang" in hand
    And Bob controls "Scathe Zombies"
    And "Clue Token" has 3 charge counters
    When Alice casts "Boomerang" targeting "Scathe Zombies"
    And the top of the stack resolves
    Then Alice is asked "choose"

  @answered @model-labelled @proves:flux-channeler
  Scenario: After Bob casts Vindicate targeting Air Elemental, Alice has 1 Air Elemental in graveyard
    Given it is Bob's precombat main phase
    And Alice controls "Flux Channeler", "Air Elemental"
    And Bob controls 2 "Plains", "Swamp"
    And Bob has "Vindicate" in hand
    When Bob casts "Vindicate" targeting "Air Elemental"
    And the top of the stack resolves
    Then Alice has 1 "Air Elemental" in graveyard

  @answered @model-labelled @proves:flux-channeler
  Scenario: After Alice casts Grizzly Bears, Flux Channeler triggered 0 times
    Given Alice controls "Flux Channeler", 2 "Forest"
    And Alice has "Grizzly Bears" in hand
    When Alice casts "Grizzly Bears"
    Then "Flux Channeler" triggered 0 times
    And Alice has priority
