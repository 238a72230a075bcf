Feature: Dismal Backwater

  @answered @model-labelled @proves:dismal-backwater
  Scenario: After Alice plays Dismal Backwater and Alice taps Dismal Backwater for {B}, Alice has {B} in her mana pool
    Given Alice has "Dismal Backwater" in hand
    When Alice plays "Dismal Backwater"
    Then Alice cannot tap "Dismal Backwater" for {U}
    When the game advances to Alice's precombat main phase
    Then Alice has 21 life
    And Alice can tap "Dismal Backwater" for {U}
    And Alice can tap "Dismal Backwater" for {B}
    And Bob has 20 life
    When Alice taps "Dismal Backwater" for {B}
    Then Alice has {B} in her mana pool

  @answered @model-labelled @proves:dismal-backwater
  Scenario: After Alice casts Moan of the Unhallowed, Dismal Backwater is tapped
    Given Alice controls "Dismal Backwater", 4 "Swamp"
    And Alice has "Moan of the Unhallowed" in hand
    When Alice casts "Moan of the Unhallowed"
    Then "Dismal Backwater" is tapped
    And Alice has priority

  @answered @model-labelled @proves:dismal-backwater
  Scenario: After Alice plays Dismal Backwater, Alice has priority
    Given Alice has "Dismal Backwater" in hand
    When Alice plays "Dismal Backwater"
    Then Alice has priority
