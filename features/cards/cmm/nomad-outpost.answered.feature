Feature: Nomad Outpost

  @answered @model-labelled @proves:nomad-outpost
  Scenario: After Alice plays Nomad Outpost and Alice taps Nomad Outpost for {B}, Alice has {B} in her mana pool
    Given Alice has "Nomad Outpost" in hand
    When Alice plays "Nomad Outpost"
    Then Alice cannot tap "Nomad Outpost" for {R}
    When the game advances to Alice's precombat main phase
    Then Alice can tap "Nomad Outpost" for {R}
    And Alice can tap "Nomad Outpost" for {W}
    And Alice can tap "Nomad Outpost" for {B}
    When Alice taps "Nomad Outpost" for {B}
    Then Alice has {B} in her mana pool

  @answered @model-labelled @proves:nomad-outpost
  Scenario: After Alice casts Bake into a Pie targeting Savannah Lions, Nomad Outpost is tapped
    Given Alice controls "Nomad Outpost", "Savannah Lions", 4 "Swamp"
    And Alice has "Bake into a Pie" in hand
    When Alice casts "Bake into a Pie" targeting "Savannah Lions"
    Then "Nomad Outpost" is tapped
    And Alice has priority
