Feature: Wandertale Mentor

  @answered @model-labelled @proves:wandertale-mentor
  Scenario: After Alice casts Wandertale Mentor and Bob casts Utter End, Alice has 1 Wandertale Mentor in exile
    Given Alice controls 2 "Mountain", "Forest", 2 "Island", 2 "Plains"
    And Alice has "Wandertale Mentor", 2 "Divination", 2 "Hill Giant", "Angel's Mercy", 2 "Reach Through Mists" in hand
    And Bob controls 3 "Plains", "Swamp"
    And Bob has "Utter End" in hand
    When Alice casts "Wandertale Mentor"
    And the game advances to Alice's precombat main phase
    Then Alice can tap "Wandertale Mentor" for {R}
    And Alice can tap "Wandertale Mentor" for {G}
    When Alice taps "Wandertale Mentor" for {G}
    Then Alice has {G} in her mana pool
    And "Wandertale Mentor" is tapped
    When Alice casts "Divination"
    And Alice casts "Reach Through Mists"
    And Alice casts "Angel's Mercy"
    And the game advances to Alice's precombat main phase
    And Alice answers "discard" with Alice's "Filler"
    Then "Wandertale Mentor" is 3/3
    When Alice casts "Hill Giant"
    And Bob casts "Utter End" targeting "Wandertale Mentor"
    And the top of the stack resolves
    Then Alice has 1 "Wandertale Mentor" in exile
    And Alice has priority

  @answered @model-labelled @proves:wandertale-mentor
  Scenario: After Alice casts Lava Axe targeting Bob, Wandertale Mentor is 3/3
    Given Alice controls "Wandertale Mentor", 4 "Mountain"
    And Alice has "Lava Axe" in hand
    When Alice casts "Lava Axe" targeting Bob
    And the stack resolves
    Then "Wandertale Mentor" is 3/3

  @answered @model-labelled @proves:wandertale-mentor
  Scenario: After Alice casts Angel's Mercy, Wandertale Mentor is 3/3
    Given it is Bob's precombat main phase
    And Alice controls "Wandertale Mentor", 3 "Plains"
    And Alice has "Angel's Mercy" in hand
    And Bob controls 4 "Mountain"
    And Bob has "Hill Giant" in hand
    When Bob casts "Hill Giant"
    And Alice casts "Angel's Mercy"
    And the stack resolves
    Then "Wandertale Mentor" is 3/3

  @answered @model-labelled @proves:wandertale-mentor
  Scenario: After Alice casts Wandertale Mentor and Alice taps Wandertale Mentor for {G}, Alice has priority
    Given Alice controls "Mountain", "Forest"
    And Alice has "Wandertale Mentor" in hand
    When Alice casts "Wandertale Mentor"
    And the game advances to Alice's precombat main phase
    And Alice taps "Wandertale Mentor" for {G}
    Then Alice has priority

  @answered @model-labelled @proves:wandertale-mentor
  Scenario: After Bob casts Giant Growth and Alice casts Divination, Wandertale Mentor is 5/5
    Given Alice controls "Wandertale Mentor", "Mountain", "Island"
    And Alice has "Divination" in hand
    And Bob controls "Forest"
    And Bob has "Giant Growth" in hand
    When Bob casts "Giant Growth" targeting "Wandertale Mentor"
    And the stack resolves
    And Alice casts "Divination"
    And the stack resolves
    Then "Wandertale Mentor" is 5/5
