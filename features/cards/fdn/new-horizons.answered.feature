Feature: New Horizons

  @answered @model-labelled @proves:new-horizons
  Scenario: After Alice casts New Horizons and Alice taps Forest for {R}{R}, New Horizons is attached to Alice's tapped Forest
    Given Alice controls 3 "Forest", "Servo Token of Servo Exhibition"
    And Alice has "New Horizons" in hand
    Then Alice cannot cast "New Horizons" targeting "Servo Token"
    And Alice can cast "New Horizons" targeting "Forest"
    When Alice casts "New Horizons" targeting "Forest"
    And the game advances to Alice's precombat main phase
    Then "Servo Token" is 2/2
    And Alice can tap "Forest" for {G}{G}
    When Alice taps "Forest" for {R}{R}
    Then Alice has {R}{R} in her mana pool
    And "New Horizons" is attached to Alice's tapped "Forest"

  @answered @model-labelled @proves:new-horizons
  Scenario: After Alice casts New Horizons targeting Mountain, Saproling Token is 1/1 by Alice's precombat main phase
    Given Alice controls 2 "Mountain", "Forest"
    And Alice has "New Horizons" in hand
    And Bob controls "Saproling Token of Sprout"
    When Alice casts "New Horizons" targeting "Mountain"
    And the game advances to Alice's precombat main phase
    Then Alice can tap "Mountain" for {G}{G}
    And "Saproling Token" is 1/1

  @answered @model-labelled @proves:new-horizons
  Scenario: Alice can tap Forest for {W}{W}
    Given Alice controls "Forest", "New Horizons"
    And "New Horizons" is attached to "Forest"
    Then Alice can tap "Forest" for {W}{W}

  @answered @model-labelled @proves:new-horizons
  Scenario: After Alice casts New Horizons targeting Island, Alice cannot answer target with Forest
    Given Alice controls 2 "Island", "Forest", "Garruk Wildspeaker", "Pearled Unicorn"
    And Alice has "New Horizons" in hand
    When Alice activates ability 2 of "Garruk Wildspeaker"
    And the stack resolves
    And Alice casts "New Horizons" targeting "Island"
    And the stack resolves
    Then Alice cannot answer "target" with "Forest"

  @answered @model-labelled @proves:new-horizons
  Scenario: After Alice taps Forest for {G}{G}, Alice has priority
    Given Alice controls "Forest", "New Horizons"
    And "New Horizons" is attached to "Forest"
    When Alice taps "Forest" for {G}{G}
    Then Alice has priority
