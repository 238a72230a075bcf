Feature: Storm-Kiln Artist

  @answered @model-labelled @proves:storm-kiln-artist
  Scenario: After Alice casts Sacred Nectar, Bob controls no Treasure Token
    Given Alice controls "Storm-Kiln Artist", 2 "Plains"
    And Alice has "Sacred Nectar" in hand
    And Bob controls "Sky Skiff"
    Then "Storm-Kiln Artist" is 2/2
    When Alice casts "Sacred Nectar"
    And the stack resolves
    Then "Storm-Kiln Artist" is 3/2
    And Bob controls no "Treasure Token"

  @answered @model-labelled @proves:storm-kiln-artist
  Scenario: After Alice casts Reach Through Mists, Alice controls 1 Treasure Token
    Given Alice controls "Storm-Kiln Artist", "Island", "Forest"
    And Alice has "Reach Through Mists", "Seal of Strength" in hand
    When Alice casts "Seal of Strength"
    And Alice casts "Reach Through Mists"
    And the stack resolves
    Then Alice controls 1 "Treasure Token"

  @answered @model-labelled @proves:storm-kiln-artist
  Scenario: After Bob casts Bump in the Night targeting Alice, Storm-Kiln Artist is 2/2
    Given it is Bob's precombat main phase
    And Alice controls "Storm-Kiln Artist"
    And Bob controls "Swamp"
    And Bob has "Bump in the Night" in hand
    When Bob casts "Bump in the Night" targeting Alice
    And the stack resolves
    Then "Storm-Kiln Artist" is 2/2
