Feature: Flawless Maneuver

  @answered @model-labelled @proves:flawless-maneuver
  Scenario: After Alice casts Flawless Maneuver, Grizzly Bears does not have indestructible by Alice's upkeep
    Given it is a Commander game
    And Alice controls 3 "Plains", "Grizzly Bears"
    And Alice has "Flawless Maneuver" in hand
    And Bob controls "Jasmine Boreal"
    And "Jasmine Boreal" is Bob's commander
    Then Alice cannot cast "Flawless Maneuver" using its alternative cost
    When Alice casts "Flawless Maneuver"
    And the stack resolves
    Then "Grizzly Bears" has indestructible
    And "Plains" does not have indestructible
    And "Jasmine Boreal" does not have indestructible
    When the game advances to Alice's upkeep
    Then "Grizzly Bears" does not have indestructible

  @answered @model-labelled @proves:flawless-maneuver
  Scenario: Alice can cast Flawless Maneuver using its alternative cost
    Given it is a Commander game
    And Alice controls "Isamaru, Hound of Konda"
    And Alice has "Flawless Maneuver" in hand
    And "Isamaru, Hound of Konda" is Alice's commander
    Then Alice can cast "Flawless Maneuver" using its alternative cost
