Feature: Storm-Kiln Artist

  @proves:storm-kiln-artist
  Scenario: The copy of a sorcery makes a Treasure too
    Given the card:
      """
      CARD Test Echo
      COST 0
      TYPE Instant
      SPELL
        target $spell, spell
        copy-spell $spell
      END
      """
    And Alice controls "Storm-Kiln Artist", 2 "Plains"
    And Alice has "Sacred Nectar", "Test Echo" in hand
    When Alice casts "Sacred Nectar"
    And Alice casts "Test Echo" targeting "Sacred Nectar"
    And the stack resolves
    Then Alice controls 3 "Treasure Token"

  @proves:storm-kiln-artist
  Scenario: The copy of an instant makes a Treasure too
    Given the card:
      """
      CARD Test Echo
      COST 0
      TYPE Instant
      SPELL
        target $spell, spell
        copy-spell $spell
      END
      """
    And Alice controls "Storm-Kiln Artist"
    And Alice has "Test Echo" in hand
    And Bob controls "Mountain"
    And Bob has "Shock" in hand
    When Bob casts "Shock" targeting Alice
    And Alice casts "Test Echo" targeting "Shock"
    And the stack resolves
    Then Alice controls 2 "Treasure Token"

  @proves:storm-kiln-artist
  Scenario: The copy of a creature spell makes none
    Given the card:
      """
      CARD Test Echo
      COST 0
      TYPE Instant
      SPELL
        target $spell, spell
        copy-spell $spell
      END
      """
    And Alice controls "Storm-Kiln Artist"
    And Alice has "Ornithopter", "Test Echo" in hand
    When Alice casts "Ornithopter"
    And Alice casts "Test Echo" targeting "Ornithopter"
    And the stack resolves
    Then Alice controls 1 "Treasure Token"

  @proves:storm-kiln-artist
  Scenario: An opponent's copy makes none
    Given the card:
      """
      CARD Test Echo
      COST 0
      TYPE Instant
      SPELL
        target $spell, spell
        copy-spell $spell
      END
      """
    And Alice controls "Storm-Kiln Artist"
    And Bob controls "Mountain"
    And Bob has "Shock", "Test Echo" in hand
    When Bob casts "Shock" targeting Alice
    And Bob casts "Test Echo" targeting "Shock"
    And the stack resolves
    Then "Storm-Kiln Artist" triggered 0 times
