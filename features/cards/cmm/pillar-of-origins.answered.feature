Feature: Pillar of Origins

  @answered @model-labelled @proves:pillar-of-origins
  Scenario: After Alice taps Pillar of Origins for {R}, Pillar of Origins is tapped
    Given it is Bob's precombat main phase
    And Alice controls "Pillar of Origins"
    Then Alice is asked "type"
    When Alice answers "type" with "Bear"
    Then Alice can tap "Pillar of Origins" for {R}
    When Alice taps "Pillar of Origins" for {R}
    Then Alice has {R} in her mana pool
    And "Pillar of Origins" is tapped

  @answered @model-labelled @proves:pillar-of-origins
  Scenario: After Alice casts Pillar of Origins and Alice casts Wall of Stone, Alice has {B} in her mana pool
    Given Alice controls 2 "Forest", 3 "Mountain"
    And Alice has "Pillar of Origins", "Wall of Stone" in hand
    When Alice casts "Pillar of Origins"
    And the stack resolves
    And Alice answers "type" with "Cat"
    And Alice taps "Pillar of Origins" for {B}
    And Alice casts "Wall of Stone"
    Then Alice has {B} in her mana pool
    And Alice has priority

  @answered @model-labelled @proves:pillar-of-origins
  Scenario: After Alice taps Pillar of Origins for {W}, Alice has priority
    Given Alice controls "Pillar of Origins"
    When Alice answers "type" with "Wurm"
    And Alice taps "Pillar of Origins" for {W}
    Then Alice has priority

  @answered @model-labelled @proves:pillar-of-origins
  Scenario: After Alice casts Pillar of Origins and Alice casts Tarfire, Alice has {R} in her mana pool
    Given Alice controls 2 "Forest", "Mountain"
    And Alice has "Pillar of Origins", "Tarfire" in hand
    When Alice casts "Pillar of Origins"
    And the stack resolves
    And Alice answers "type" with "Goblin"
    And Alice taps "Pillar of Origins" for {R}
    And Alice casts "Tarfire" targeting Bob
    Then Alice has {R} in her mana pool
    And Alice has priority
