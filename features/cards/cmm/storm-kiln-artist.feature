Feature: Storm-Kiln Artist

  @proves:storm-kiln-artist
  Scenario: The copy of a sorcery makes a Treasure too
    Given Alice controls "Storm-Kiln Artist", 2 "Plains", 2 "Island"
    And Alice has "Sacred Nectar", "Twincast" in hand
    When Alice casts "Sacred Nectar"
    And Alice casts "Twincast" targeting "Sacred Nectar"
    And the stack resolves
    Then Alice controls 3 "Treasure Token"

  @proves:storm-kiln-artist
  Scenario: The copy of an instant makes a Treasure too
    Given Alice controls "Storm-Kiln Artist", 2 "Island"
    And Alice has "Twincast" in hand
    And Bob controls "Mountain"
    And Bob has "Shock" in hand
    And Alice will answer "may" with no
    When Bob casts "Shock" targeting Alice
    And Alice casts "Twincast" targeting "Shock"
    And the stack resolves
    Then Alice controls 2 "Treasure Token"

  @proves:storm-kiln-artist
  Scenario: The copy of a creature spell makes none
    Given Alice controls "Storm-Kiln Artist", "Island", "Forest"
    And Alice has "Ornithopter", "Double Major" in hand
    When Alice casts "Ornithopter"
    And Alice casts "Double Major" targeting "Ornithopter"
    And the stack resolves
    Then Alice controls 1 "Treasure Token"

  @proves:storm-kiln-artist
  Scenario: An opponent's copy makes none
    Given Alice controls "Storm-Kiln Artist"
    And Bob controls "Mountain", 2 "Island"
    And Bob has "Shock", "Twincast" in hand
    And Bob will answer "may" with no
    When Bob casts "Shock" targeting Alice
    And Bob casts "Twincast" targeting "Shock"
    And the stack resolves
    Then "Storm-Kiln Artist" triggered 0 times
