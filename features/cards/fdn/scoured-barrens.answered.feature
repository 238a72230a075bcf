Feature: Scoured Barrens

  @answered @model-labelled @proves:scoured-barrens
  Scenario: After Alice plays Scoured Barrens and Alice taps Scoured Barrens for {B}, Alice has {B} in her mana pool
    Given Alice has "Scoured Barrens" in hand
    When Alice plays "Scoured Barrens"
    Then Alice cannot tap "Scoured Barrens" for {W}
    When the game advances to Alice's precombat main phase
    Then Alice has 21 life
    And Alice can tap "Scoured Barrens" for {W}
    And Alice can tap "Scoured Barrens" for {B}
    And Bob has 20 life
    When Alice taps "Scoured Barrens" for {B}
    Then Alice has {B} in her mana pool

  @answered @model-labelled @proves:scoured-barrens
  Scenario: After Alice casts Craw Wurm, Scoured Barrens is tapped
    Given Alice controls "Scoured Barrens", 6 "Forest"
    And Alice has "Craw Wurm" in hand
    When Alice casts "Craw Wurm"
    Then "Scoured Barrens" is tapped
    And Alice has priority

  @answered @model-labelled @proves:scoured-barrens
  Scenario: After Alice plays Scoured Barrens, Alice has priority
    Given Alice has "Scoured Barrens" in hand
    When Alice plays "Scoured Barrens"
    Then Alice has priority
