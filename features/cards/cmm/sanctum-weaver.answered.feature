Feature: Sanctum Weaver

  @answered @model-labelled @proves:sanctum-weaver
  Scenario: After Alice taps Sanctum Weaver for {R}{R}{R}, Sanctum Weaver is tapped
    Given Alice controls "Sanctum Weaver", "Swamp", "Circle of Protection: Red", "Holy Strength"
    And Bob controls "Savannah Lions", "Nyxborn Courser"
    And "Holy Strength" is attached to "Savannah Lions"
    Then Alice can tap "Sanctum Weaver" for {W}{W}{W}
    When Alice taps "Sanctum Weaver" for {R}{R}{R}
    Then Alice has {R}{R}{R} in her mana pool
    And "Sanctum Weaver" is tapped

  @answered @model-labelled @proves:sanctum-weaver
  Scenario: After Alice taps Sanctum Weaver for {B}, Alice has priority
    Given Alice controls "Sanctum Weaver"
    When Alice taps "Sanctum Weaver" for {B}
    Then Alice has priority
