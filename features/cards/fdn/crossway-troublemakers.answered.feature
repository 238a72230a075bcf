Feature: Crossway Troublemakers

  @answered @model-labelled @proves:crossway-troublemakers
  Scenario: After Alice attacks with Savannah Lions, Crossway Troublemakers, Barony Vampire and Bob casts Vindicate, Bob has 1 cards in hand
    Given Alice controls "Crossway Troublemakers", "Firdoch Core", "Barony Vampire", "Savannah Lions"
    And Bob controls 2 "Firdoch Core", "Swamp"
    And Bob has "Vindicate" in hand
    Then "Crossway Troublemakers" does not have deathtouch
    When Alice attacks with "Savannah Lions", "Crossway Troublemakers", "Barony Vampire"
    Then "Crossway Troublemakers" has deathtouch
    When the game advances to Bob's precombat main phase
    And Bob casts "Vindicate" targeting Alice's "Firdoch Core"
    And the stack resolves
    Then Alice is asked "may"
    When Alice answers "may" with yes
    Then Alice has 26 life
    And Alice has 1 cards in hand
    And Bob has 1 cards in hand

  @answered @model-labelled @proves:crossway-troublemakers
  Scenario: After Bob casts Vindicate targeting Firdoch Core, Alice has 0 cards in hand
    Given it is Bob's precombat main phase
    And Alice controls "Crossway Troublemakers", "Firdoch Core"
    And Bob controls 2 "Plains", "Swamp"
    And Bob has "Vindicate" in hand
    When Bob casts "Vindicate" targeting "Firdoch Core"
    And the stack resolves
    And Alice answers "may" with no
    Then Alice has 0 cards in hand

  @answered @model-labelled @proves:crossway-troublemakers
  Scenario: After Bob attacks with Barony Vampire, Barony Vampire, Hill Giant, Barony Vampire does not have deathtouch
    Given it is Bob's precombat main phase
    And Alice controls "Crossway Troublemakers"
    And Bob controls 2 "Barony Vampire", "Hill Giant"
    When Bob attacks with "Barony Vampire", "Barony Vampire", "Hill Giant"
    Then "Barony Vampire" does not have deathtouch

  @answered @model-labelled @proves:crossway-troublemakers
  Scenario: After Bob casts Vindicate targeting Garruk Wildspeaker, Bob has priority
    Given it is Bob's precombat main phase
    And Alice controls "Crossway Troublemakers", "Garruk Wildspeaker"
    And Bob controls "Darksteel Citadel", "Swamp", "Plains"
    And Bob has "Vindicate" in hand
    When Bob casts "Vindicate" targeting "Garruk Wildspeaker"
    And the stack resolves
    Then Bob has priority

  @answered @model-labelled @proves:crossway-troublemakers
  Scenario: After Alice casts Vindicate targeting Firdoch Core, Alice has priority
    Given Alice controls "Crossway Troublemakers", 2 "Plains", "Swamp"
    And Alice has "Vindicate" in hand
    And Bob controls "Firdoch Core"
    When Alice casts "Vindicate" targeting "Firdoch Core"
    And the stack resolves
    Then Alice has priority
