Feature: Kalastria Highborn

  @answered @model-labelled @proves:kalastria-highborn
  Scenario: After Bob casts Murder targeting Kalastria Highborn, Alice controls 1 tapped land
    Given it is Bob's precombat main phase
    And Alice controls "Kalastria Highborn", "Swamp"
    And Bob controls "Firdoch Core", 3 "Swamp"
    And Bob has "Murder" in hand
    When Bob casts "Murder" targeting "Kalastria Highborn"
    And the stack resolves
    Then Alice is asked "target"
    When Alice answers "target" with Alice
    Then Alice is asked "may"
    When Alice answers "may" with yes
    Then Alice has 20 life
    And Bob has 20 life
    And Alice controls 1 tapped land

  @answered @model-labelled @proves:kalastria-highborn
  Scenario: After Alice casts Murder targeting Barony Vampire, Alice has 22 life
    Given the players are Alice, Bob and Carol
    And Alice controls "Kalastria Highborn", 4 "Swamp", "Barony Vampire"
    And Alice has "Murder" in hand
    When Alice casts "Murder" targeting "Barony Vampire"
    And the stack resolves
    Then Alice is asked "target"
    When Alice answers "target" with Carol
    And Alice answers "may" with yes
    Then Bob has 20 life
    And Alice has 22 life

  @answered @model-labelled @proves:kalastria-highborn
  Scenario: After Alice casts Murder targeting Kalastria Highborn, Alice has 20 life
    Given Alice controls "Kalastria Highborn", 3 "Swamp"
    And Alice has "Murder" in hand
    When Alice casts "Murder" targeting "Kalastria Highborn"
    And the stack resolves
    And Alice answers "target" with Bob
    Then Alice has 20 life

  @answered @model-labelled @proves:kalastria-highborn
  Scenario: After Alice casts Wrath of God, Alice is asked may
    Given Alice controls "Kalastria Highborn", 3 "Swamp", 2 "Plains"
    And Alice has "Wrath of God" in hand
    And Bob controls "Barony Vampire"
    When Alice casts "Wrath of God"
    And the stack resolves
    And Alice answers "target" with Bob
    Then Alice is asked "may"

  @answered @model-labelled @proves:kalastria-highborn
  Scenario: After Alice casts Vindicate targeting Greed, Alice has priority
    Given Alice controls "Kalastria Highborn", 2 "Swamp", "Greed", "Plains"
    And Alice has "Vindicate" in hand
    When Alice casts "Vindicate" targeting "Greed"
    And the stack resolves
    Then Alice has priority
