Feature: Rejuvenating Springs

  @answered @model-labelled @proves:rejuvenating-springs
  Scenario: After Alice plays Rejuvenating Springs and Alice taps Rejuvenating Springs for {G}, Rejuvenating Springs is tapped
    Given Alice has "Rejuvenating Springs" in hand
    When Alice plays "Rejuvenating Springs"
    Then "Rejuvenating Springs" is tapped
    When the game advances to Alice's precombat main phase
    Then Alice can tap "Rejuvenating Springs" for {G}
    And Alice can tap "Rejuvenating Springs" for {U}
    When Alice taps "Rejuvenating Springs" for {G}
    Then Alice has {G} in her mana pool
    And "Rejuvenating Springs" is tapped

  @answered @model-labelled @proves:rejuvenating-springs
  Scenario: After Alice plays Rejuvenating Springs, Rejuvenating Springs is untapped
    Given the players are Alice, Bob and Carol
    And Alice has "Rejuvenating Springs" in hand
    When Alice plays "Rejuvenating Springs"
    Then "Rejuvenating Springs" is untapped

  @answered @model-labelled @proves:rejuvenating-springs
  Scenario: After Alice casts Vindicate targeting Rejuvenating Springs, Rejuvenating Springs is tapped
    Given Alice controls "Rejuvenating Springs", "Plains", "Swamp", "Mountain"
    And Alice has "Vindicate" in hand
    When Alice casts "Vindicate" targeting "Rejuvenating Springs"
    Then "Rejuvenating Springs" is tapped
    And Alice has priority
