Feature: Composer of Spring

  @answered @model-labelled @proves:composer-of-spring
  Scenario: After Alice casts Nyxborn Courser, Ornithopter is tapped
    Given Alice controls "Composer of Spring", "Holy Strength", "Unholy Strength", 2 "Greed", "Nyxborn Courser", 3 "Plains"
    And Alice has "Swamp", "Sky Skiff", "Ornithopter", "Nyxborn Courser" in hand
    And Bob has "Swamp", "Hill Giant" in hand
    And "Holy Strength" is attached to "Composer of Spring"
    And "Unholy Strength" is attached to "Composer of Spring"
    When Alice casts "Nyxborn Courser"
    And the stack resolves
    Then Alice is asked "may"
    When Alice answers "may" with yes
    Then Alice is asked "choose"
    And Alice cannot answer "choose" with "Hill Giant" in hand
    And Alice cannot answer "choose" with "Sky Skiff" in hand
    And Alice cannot answer "choose" with Bob's "Swamp" in hand
    When Alice answers "choose" with "Ornithopter"
    Then Alice controls 1 "Ornithopter"
    And "Ornithopter" is tapped

  @answered @model-labelled @proves:composer-of-spring
  Scenario: After Bob casts Holy Strength and Alice casts Holy Strength, Tundra is tapped
    Given it is Bob's precombat main phase
    And Alice controls "Composer of Spring", "Circle of Protection: Red", 2 "Plains", "Nyxborn Courser"
    And Alice has "Tundra", "Scathe Zombies", "Swamp", "Holy Strength" in hand
    And Bob controls "Seal of Strength", "Nyxborn Courser", "Plains"
    And Bob has "Air Elemental", 2 "Craw Wurm", 2 "Island", 2 "Darksteel Citadel", "Savannah Lions", "Grizzly Bears", "Mountain", "Plains", "Snow-Covered Forest", "Forest", "Holy Strength" in hand
    When Bob casts "Holy Strength" targeting "Composer of Spring"
    And the game advances to Alice's precombat main phase
    Then Bob is asked "discard"
    When Bob answers "discard" with "Air Elemental", "Craw Wurm", "Darksteel Citadel", "Savannah Lions", "Grizzly Bears", "Snow-Covered Forest"
    And Alice casts "Holy Strength" targeting "Composer of Spring"
    And the stack resolves
    Then Alice is asked "may"
    When Alice answers "may" with yes
    Then Alice is asked "choose"
    And Alice cannot answer "choose" with "Scathe Zombies" in hand
    And Alice cannot answer "choose" with "Island" in hand
    When Alice answers "choose" with "Tundra"
    Then Alice controls 1 "Tundra"
    And "Tundra" is tapped

  @answered @model-labelled @proves:composer-of-spring
  Scenario: After Alice casts Nyxborn Courser, Alice cannot answer choose with Hill Giant in hand
    Given Alice controls "Composer of Spring", "Seal of Fire", "Nyxborn Courser", "Greed", "Holy Strength", 3 "Plains"
    And Alice has "Plains", "Hill Giant", "Forest", "Nyxborn Courser" in hand
    And "Holy Strength" is attached to "Composer of Spring"
    When Alice casts "Nyxborn Courser"
    And the stack resolves
    And Alice answers "may" with yes
    Then Alice cannot answer "choose" with "Hill Giant" in hand

  @answered @model-labelled @proves:composer-of-spring
  Scenario: After Alice casts Holy Strength targeting Hill Giant, Alice has priority
    Given Alice controls "Composer of Spring", "Plains"
    And Alice has "Mountain", "Darksteel Citadel", "Holy Strength" in hand
    And Bob controls "Hill Giant"
    When Alice casts "Holy Strength" targeting "Hill Giant"
    And the stack resolves
    And Alice answers "may" with yes
    And Alice answers "choose" with "Darksteel Citadel"
    Then Alice has priority

  @answered @model-labelled @proves:composer-of-spring
  Scenario: After Alice casts Nyxborn Courser, Alice has priority
    Given Alice controls "Composer of Spring", "Greed", "Circle of Protection: Red", "Seal of Removal", "Nyxborn Courser", "Holy Strength", 3 "Plains"
    And Alice has "Tundra", "Wall of Stone", "Nyxborn Courser" in hand
    And "Holy Strength" is attached to "Composer of Spring"
    When Alice casts "Nyxborn Courser"
    And the stack resolves
    And Alice answers "may" with yes
    And Alice answers "choose" with "Tundra"
    Then Alice has priority
