Feature: Clement, the Worrywort

  @answered @model-labelled @proves:clement-the-worrywort
  Scenario: After Alice casts Clement, the Worrywort and Alice casts Savannah Lions, Bob cannot tap Witch's Familiar for {G}
    Given Alice controls 2 "Island", "Forest", "Savannah Lions", "Firdoch Core", "Plains"
    And Alice has "Clement, the Worrywort" in hand
    And Bob controls "Grizzly Bears", "Witch's Familiar"
    When Alice casts "Clement, the Worrywort"
    And the stack resolves
    Then Alice is asked "target"
    And Alice cannot answer "target" with "Clement, the Worrywort"
    And Alice cannot answer "target" with "Grizzly Bears"
    And Alice cannot answer "target" with "Island"
    When Alice answers "target" with "Savannah Lions"
    Then Alice has 1 "Savannah Lions" in hand
    And "Clement, the Worrywort" has vigilance
    And Alice cannot tap "Plains" for {G}
    And Alice cannot tap "Clement, the Worrywort" for {G}
    And Alice cannot tap "Firdoch Core" for {G}{G}
    And Alice cannot tap "Firdoch Core" for {U}{U}
    When Alice casts "Savannah Lions"
    Then Bob cannot tap "Witch's Familiar" for {G}

  @answered @model-labelled @proves:clement-the-worrywort
  Scenario: After Alice casts Ancient Brontodon, Alice cannot answer target with Clement, the Worrywort, Witch's Familiar
    Given Alice controls "Clement, the Worrywort", 2 "Witch's Familiar", 5 "Forest"
    And Alice has "Ancient Brontodon" in hand
    Then Alice can tap "Clement, the Worrywort" for {G}
    And Alice can tap "Clement, the Worrywort" for {U}
    When Alice taps "Witch's Familiar" for {U}
    Then Alice has {U} in her mana pool
    When Alice casts "Ancient Brontodon"
    And the stack resolves
    Then Alice is asked "target"
    And Alice cannot answer "target" with "Clement, the Worrywort", "Witch's Familiar"

  @answered @model-labelled @proves:clement-the-worrywort
  Scenario: After Alice casts Clement, the Worrywort and Alice casts Boomerang, Alice has {U} in her mana pool
    Given Alice controls 2 "Island", "Forest"
    And Alice has "Clement, the Worrywort", "Boomerang" in hand
    When Alice casts "Clement, the Worrywort"
    And the game advances to Alice's precombat main phase
    And Alice taps "Clement, the Worrywort" for {U}
    And Alice casts "Boomerang" targeting "Clement, the Worrywort"
    Then Alice has {U} in her mana pool
    And Alice has priority

  @answered @model-labelled @proves:clement-the-worrywort
  Scenario: After Alice casts Clement, the Worrywort and Alice plays Forest, Clement, the Worrywort triggered 1 time
    Given Alice controls 2 "Island", "Forest", "Savannah Lions"
    And Alice has "Clement, the Worrywort", "Forest" in hand
    When Alice casts "Clement, the Worrywort"
    And the stack resolves
    And Alice answers "target" with "Savannah Lions"
    And Alice plays "Forest"
    Then "Clement, the Worrywort" triggered 1 time

  @answered @model-labelled @proves:clement-the-worrywort
  Scenario: After Alice taps Clement, the Worrywort for {G}, Alice has priority
    Given Alice controls "Clement, the Worrywort"
    When Alice taps "Clement, the Worrywort" for {G}
    Then Alice has priority

  @answered @model-labelled @proves:clement-the-worrywort
  Scenario: After Bob casts Walking Corpse, Clement, the Worrywort triggered 0 times
    Given it is Bob's precombat main phase
    And Alice controls "Clement, the Worrywort"
    And Bob controls "Firdoch Core", "Swamp"
    And Bob has "Walking Corpse" in hand
    When Bob casts "Walking Corpse"
    And the top of the stack resolves
    Then "Clement, the Worrywort" triggered 0 times

  @answered @model-labelled @proves:clement-the-worrywort
  Scenario: After Alice activates ability 2 of Firdoch Core, Alice cannot activate ability 2 of Firdoch Core because of cost
    Given Alice controls "Clement, the Worrywort", "Firdoch Core", 9 "Island"
    And Alice has "Jace Beleren" in hand
    When Alice casts "Jace Beleren"
    And Alice activates ability 2 of "Firdoch Core"
    And the stack resolves
    Then Alice cannot activate ability 2 of "Firdoch Core" because of cost
