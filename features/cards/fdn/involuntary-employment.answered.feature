Feature: Involuntary Employment

  @answered @model-labelled @proves:involuntary-employment
  Scenario: After Alice casts Involuntary Employment targeting Ancient Brontodon, Ancient Brontodon does not have haste by Alice's precombat main phase
    Given Alice controls 4 "Mountain"
    And Alice has "Involuntary Employment" in hand
    And Bob controls tapped "Craw Wurm", tapped "Ancient Brontodon"
    Then Alice cannot cast "Involuntary Employment" targeting "Mountain"
    When Alice casts "Involuntary Employment" targeting "Ancient Brontodon"
    And the stack resolves
    Then Alice can attack with "Ancient Brontodon"
    And Alice controls 1 "Treasure Token"
    And Bob controls 1 tapped creature
    And "Craw Wurm" does not have haste
    And Bob controls no "Treasure Token"
    When the game advances to Alice's precombat main phase
    Then Bob controls 1 "Ancient Brontodon"
    And "Ancient Brontodon" does not have haste
