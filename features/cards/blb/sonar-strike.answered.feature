Feature: Sonar Strike

  @answered @model-labelled @proves:sonar-strike
  Scenario: After Alice casts Sonar Strike targeting Ancient Brontodon, Bob has 20 life
    Given Alice controls 2 "Plains", "Wall of Stone", "Savannah Lions", tapped "Firdoch Core"
    And Alice has "Sonar Strike" in hand
    And Bob controls tapped "Ancient Brontodon", "Scathe Zombies"
    Then Alice can cast "Sonar Strike"
    When Alice attacks with "Savannah Lions"
    And Bob blocks "Savannah Lions" with "Scathe Zombies"
    Then Alice cannot cast "Sonar Strike" targeting "Firdoch Core"
    And Alice cannot cast "Sonar Strike" targeting "Wall of Stone"
    And Alice can cast "Sonar Strike" targeting "Scathe Zombies"
    When Alice casts "Sonar Strike" targeting "Ancient Brontodon"
    And the stack resolves
    Then Alice has 23 life
    And "Ancient Brontodon" has 4 damage
    And Bob has 20 life
    And Alice has priority

  @answered @model-labelled @proves:sonar-strike
  Scenario: After Alice casts Sonar Strike targeting Grizzly Bears, Alice has 20 life
    Given Alice controls 2 "Plains", "Grizzly Bears"
    And Alice has "Sonar Strike" in hand
    And Bob controls "Firdoch Core"
    When Alice attacks with "Grizzly Bears"
    And Alice casts "Sonar Strike" targeting "Grizzly Bears"
    And the stack resolves
    Then Alice has 20 life

  @answered @model-labelled @proves:sonar-strike
  Scenario: After Alice casts Burst of Energy targeting Memnite, Alice can cast Sonar Strike
    Given Alice controls 3 "Plains", "Memnite"
    And Alice has "Sonar Strike", "Burst of Energy" in hand
    When Alice attacks with "Memnite"
    And Alice casts "Burst of Energy" targeting "Memnite"
    And the top of the stack resolves
    Then Alice can cast "Sonar Strike"
