Feature: Dragonskull Summit

  @answered @model-labelled @proves:dragonskull-summit
  Scenario: After Alice plays Dragonskull Summit and Alice taps Dragonskull Summit for {B}, Dragonskull Summit is tapped
    Given Alice has "Dragonskull Summit" in hand
    And Bob controls "Swamp"
    When Alice plays "Dragonskull Summit"
    Then "Dragonskull Summit" is tapped
    When the game advances to Alice's precombat main phase
    Then Alice can tap "Dragonskull Summit" for {B}
    And Alice can tap "Dragonskull Summit" for {R}
    When Alice taps "Dragonskull Summit" for {B}
    Then Alice has {B} in her mana pool
    And "Dragonskull Summit" is tapped

  @answered @model-labelled @proves:dragonskull-summit
  Scenario: After Alice plays Dragonskull Summit, Dragonskull Summit is untapped
    Given Alice controls "Swamp"
    And Alice has "Dragonskull Summit" in hand
    When Alice plays "Dragonskull Summit"
    Then "Dragonskull Summit" is untapped

  @answered @model-labelled @proves:dragonskull-summit
  Scenario: After Alice plays Dragonskull Summit, Dragonskull Summit is untapped (2)
    Given Alice controls "Mountain"
    And Alice has "Dragonskull Summit" in hand
    When Alice plays "Dragonskull Summit"
    Then "Dragonskull Summit" is untapped

  @answered @model-labelled @proves:dragonskull-summit
  Scenario: After Alice plays Dragonskull Summit, Dragonskull Summit is tapped
    Given Alice controls "Circle of Protection: Red"
    And Alice has "Dragonskull Summit" in hand
    And Bob controls "Mountain"
    When Alice plays "Dragonskull Summit"
    Then "Dragonskull Summit" is tapped

  @answered @model-labelled @proves:dragonskull-summit
  Scenario: After Alice casts Obsianus Golem, Dragonskull Summit is tapped
    Given Alice controls "Dragonskull Summit", 6 "Forest"
    And Alice has "Obsianus Golem" in hand
    When Alice casts "Obsianus Golem"
    Then "Dragonskull Summit" is tapped
    And Alice has priority
