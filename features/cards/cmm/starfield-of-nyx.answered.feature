Feature: Starfield of Nyx

  @answered @model-labelled @proves:starfield-of-nyx
  Scenario: After Alice casts Starfield of Nyx, Circle of Protection: Red is not a creature by Alice's upkeep
    Given Alice controls 5 "Plains", "Holy Strength", 2 "Greed"
    And Alice has "Starfield of Nyx" in hand
    And Alice has "Unholy Strength" in graveyard
    And Bob controls "Savannah Lions", "Circle of Protection: Red"
    And "Holy Strength" is attached to "Savannah Lions"
    When Alice casts "Starfield of Nyx"
    And the game advances to Alice's upkeep
    Then "Greed" is not a creature
    When the stack resolves
    Then Alice is asked "may"
    When Alice answers "may" with yes
    Then "Greed" is a creature
    And "Greed" is 4/4
    And Alice has 0 cards in graveyard
    And "Starfield of Nyx" is not a creature
    And "Circle of Protection: Red" is not a creature

  @answered @model-labelled @proves:starfield-of-nyx
  Scenario: Alice is asked may by Bob's upkeep
    Given it is Bob's upkeep
    And Alice controls "Starfield of Nyx"
    And Alice has "Greed" in graveyard
    And Bob has "Unholy Strength" in graveyard
    When the game advances to Bob's upkeep
    Then Alice is asked "may"

  @answered @model-labelled @proves:starfield-of-nyx
  Scenario: Alice cannot attack with Nyxborn Courser by Alice's precombat main phase
    Given Alice controls "Starfield of Nyx"
    And Alice has "Nyxborn Courser", "Shock" in graveyard
    When the game advances to Alice's precombat main phase
    Then Alice is asked "may"
    When Alice answers "may" with yes
    Then Alice cannot attack with "Nyxborn Courser"

  @answered @model-labelled @proves:starfield-of-nyx
  Scenario: Alice has priority by Alice's upkeep
    Given Alice controls "Starfield of Nyx"
    And Alice has "Seal of Removal" in graveyard
    When the game advances to Alice's upkeep
    And the stack resolves
    And Alice answers "may" with no
    Then Alice has priority
