Feature: Courage in Crisis

  @answered @model-labelled @proves:courage-in-crisis
  Scenario: After Alice casts Courage in Crisis targeting Savannah Lions, Savannah Lions is 4/3
    Given Alice controls 2 "Forest", "Darksteel Citadel", "Ancient Brontodon", "Sky Skiff", "Grizzly Bears"
    And Alice has "Courage in Crisis" in hand
    And Bob controls "Savannah Lions", "Scathe Zombies"
    And "Darksteel Citadel" has 1 +1/+1 counter
    And "Ancient Brontodon" has 1 +1/+1 counter
    And "Scathe Zombies" has 1 +1/+1 counter
    And "Sky Skiff" has 1 charge counter
    And "Grizzly Bears" has 3 +1/+1 counters
    Then Alice cannot cast "Courage in Crisis" targeting "Forest"
    When Alice casts "Courage in Crisis" targeting "Savannah Lions"
    And the stack resolves
    Then Alice is asked "choose"
    And Alice can answer "choose" with "Savannah Lions"
    When Alice answers "choose" with "Darksteel Citadel", "Ancient Brontodon", "Sky Skiff", "Grizzly Bears", "Savannah Lions", "Scathe Zombies"
    Then "Savannah Lions" is 4/3

  @answered @model-labelled @proves:courage-in-crisis
  Scenario: After Alice casts Courage in Crisis targeting Hill Giant, Alice has priority
    Given Alice controls 3 "Forest", "Fire Elemental", "Scathe Zombies", "Hill Giant"
    And Alice has "Courage in Crisis" in hand
    And "Fire Elemental" has 3 +1/+1 counters
    And "Scathe Zombies" has 2 charge counters
    When Alice casts "Courage in Crisis" targeting "Hill Giant"
    And the stack resolves
    And Alice answers "choose" with "Fire Elemental", "Scathe Zombies", "Hill Giant"
    Then Alice has priority
