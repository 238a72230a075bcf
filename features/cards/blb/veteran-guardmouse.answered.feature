Feature: Veteran Guardmouse

  @answered @model-labelled @proves:veteran-guardmouse
  Scenario: After Alice activates Prodigal Sorcerer targeting Veteran Guardmouse, Veteran Guardmouse is 3/4 by Bob's precombat main phase
    Given Alice controls "Veteran Guardmouse", "Prodigal Sorcerer"
    When Alice activates "Prodigal Sorcerer" targeting "Veteran Guardmouse"
    And the stack resolves
    Then Alice is asked "scry"
    And Alice cannot answer "scry" with Alice's "Filler" in library, Alice's "Filler" in library
    When Alice answers "scry" with Alice's "Filler"
    Then "Veteran Guardmouse" is 4/4
    And "Veteran Guardmouse" has first strike
    When the game advances to Bob's precombat main phase
    Then "Veteran Guardmouse" is 3/4

  @answered @model-labelled @proves:veteran-guardmouse
  Scenario: After Alice casts Burst of Energy targeting Veteran Guardmouse, Alice has Filler on top of her library
    Given it is Bob's precombat main phase
    And Alice controls "Veteran Guardmouse", "Plains"
    And Alice has "Burst of Energy" in hand
    And Alice has "Scathe Zombies" on top of her library
    When Alice casts "Burst of Energy" targeting "Veteran Guardmouse"
    And the stack resolves
    Then Alice is asked "scry"
    When Alice answers "scry" with "Scathe Zombies"
    Then Alice has "Filler" on top of her library

  @answered @model-labelled @proves:veteran-guardmouse
  Scenario: After Bob casts Shock targeting Veteran Guardmouse, Veteran Guardmouse triggered 0 times
    Given Alice controls "Veteran Guardmouse"
    And Bob controls "Mountain"
    And Bob has "Shock" in hand
    When Bob casts "Shock" targeting "Veteran Guardmouse"
    Then "Veteran Guardmouse" triggered 0 times
    And Bob has priority

  @answered @model-labelled @proves:veteran-guardmouse
  Scenario: After Alice casts Burst of Energy and Alice casts Giant Growth, Veteran Guardmouse triggered 1 time
    Given Alice controls "Veteran Guardmouse", "Plains", "Forest"
    And Alice has "Burst of Energy", "Giant Growth" in hand
    When Alice casts "Burst of Energy" targeting "Veteran Guardmouse"
    And Alice casts "Giant Growth" targeting "Veteran Guardmouse"
    Then "Veteran Guardmouse" triggered 1 time
    And Alice has priority
