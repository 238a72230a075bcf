Feature: Salvation Swan

  @answered @model-labelled @proves:salvation-swan
  Scenario: After Alice casts Salvation Swan and Alice casts Firdoch Core, Ancient Brontodon has 1 flying counters by Alice's end step
    Given Alice controls 7 "Plains", "Savannah Lions", "Ancient Brontodon"
    And Alice has "Salvation Swan", "Firdoch Core" in hand
    And Bob controls "Scathe Zombies"
    And "Ancient Brontodon" is owned by Bob
    When Alice casts "Salvation Swan"
    And the stack resolves
    Then Alice is asked "target"
    And Alice cannot answer "target" with "Salvation Swan"
    And Alice cannot answer "target" with "Scathe Zombies"
    And Alice can answer "target" with nothing
    And Alice cannot answer "target" with Alice's tapped "Plains"
    And Alice cannot answer "target" with "Savannah Lions", "Ancient Brontodon"
    When Alice answers "target" with nothing
    Then "Salvation Swan" has flash
    When Alice casts "Firdoch Core"
    And the stack resolves
    Then Alice is asked "target"
    When Alice answers "target" with "Ancient Brontodon"
    Then Bob has 1 "Ancient Brontodon" in exile
    When the game advances to Alice's end step
    And the stack resolves
    Then Bob controls 1 "Ancient Brontodon"
    And "Ancient Brontodon" has 1 flying counters

  @answered @model-labelled @proves:salvation-swan
  Scenario: After Alice casts Salvation Swan, Alice controls 1 Savannah Lions by Alice's precombat main phase
    Given it is Alice's end step
    And Alice controls 4 "Plains", "Savannah Lions"
    And Alice has "Salvation Swan" in hand
    When Alice casts "Salvation Swan"
    And the stack resolves
    And Alice answers "target" with "Savannah Lions"
    And the game advances to Alice's precombat main phase
    Then Alice controls 1 "Savannah Lions"

  @answered @model-labelled @proves:salvation-swan
  Scenario: After Alice casts Salvation Swan and Alice casts Raise the Alarm, Salvation Swan triggered 2 times by Alice's precombat main phase
    Given Alice controls 6 "Plains"
    And Alice has "Salvation Swan", "Raise the Alarm" in hand
    When Alice casts "Salvation Swan"
    And the stack resolves
    And Alice casts "Raise the Alarm"
    And the game advances to Alice's precombat main phase
    Then Alice has priority
    And "Salvation Swan" triggered 2 times

  @answered @model-labelled @proves:salvation-swan
  Scenario: After Bob casts Firdoch Core, Salvation Swan triggered 0 times
    Given it is Bob's precombat main phase
    And Alice controls "Salvation Swan"
    And Bob controls 3 "Plains"
    And Bob has "Firdoch Core" in hand
    When Bob casts "Firdoch Core"
    And the stack resolves
    Then "Salvation Swan" triggered 0 times
