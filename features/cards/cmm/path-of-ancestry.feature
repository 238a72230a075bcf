Feature: Path of Ancestry

  @proves:path-of-ancestry
  Scenario: Another player's commander doesn't count
    Given it is a Commander game
    And Alice controls "Path of Ancestry"
    And Alice has "Isamaru, Hound of Konda" in the command zone
    And Alice has "Savannah Lions" in hand
    And Bob has "Jedit Ojanen" in the command zone
    When Alice casts "Savannah Lions"
    And the stack resolves
    Then Alice has priority
    And "Path of Ancestry" triggered 0 times

  @proves:path-of-ancestry
  Scenario: The commander counts on the battlefield
    Given it is a Commander game
    And Alice controls "Path of Ancestry", "Jedit Ojanen"
    And "Jedit Ojanen" is Alice's commander
    And Alice has "Savannah Lions" in hand
    When Alice casts "Savannah Lions"
    And the stack resolves
    Then Alice is asked "scry"

  @proves:path-of-ancestry
  Scenario: The commander counts in the command zone
    Given it is a Commander game
    And Alice controls "Path of Ancestry"
    And Alice has "Jedit Ojanen" in the command zone
    And Alice has "Savannah Lions" in hand
    When Alice casts "Savannah Lions"
    And the stack resolves
    Then Alice is asked "scry"

  @proves:path-of-ancestry
  Scenario: The commander counts in the graveyard
    Given it is a Commander game
    And Alice controls "Path of Ancestry"
    And Alice has "Jedit Ojanen" in graveyard
    And "Jedit Ojanen" in graveyard is Alice's commander
    And Alice has "Savannah Lions" in hand
    When Alice casts "Savannah Lions"
    And the stack resolves
    Then Alice is asked "scry"

  @proves:path-of-ancestry
  Scenario: The commander counts in exile
    Given it is a Commander game
    And Alice controls "Path of Ancestry"
    And Alice has "Jedit Ojanen" in exile
    And "Jedit Ojanen" in exile is Alice's commander
    And Alice has "Savannah Lions" in hand
    When Alice casts "Savannah Lions"
    And the stack resolves
    Then Alice is asked "scry"

  @proves:path-of-ancestry
  Scenario: The commander counts in hand
    Given it is a Commander game
    And Alice controls "Path of Ancestry"
    And Alice has "Jedit Ojanen", "Savannah Lions" in hand
    And "Jedit Ojanen" in hand is Alice's commander
    When Alice casts "Savannah Lions"
    And the stack resolves
    Then Alice is asked "scry"

  @proves:path-of-ancestry
  Scenario: The commander counts in the library
    Given it is a Commander game
    And Alice controls "Path of Ancestry"
    And Alice has "Jedit Ojanen" in library
    And "Jedit Ojanen" in library is Alice's commander
    And Alice has "Savannah Lions" in hand
    When Alice casts "Savannah Lions"
    And the stack resolves
    Then Alice is asked "scry"
