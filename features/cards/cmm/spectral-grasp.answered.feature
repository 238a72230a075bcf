Feature: Spectral Grasp

  @answered @model-labelled @proves:spectral-grasp
  Scenario: After Alice casts Spectral Grasp and Alice attacks with Hill Giant, Bob cannot attack Jace Beleren with Savannah Lions by Bob's beginning of combat
    Given Alice controls 2 "Plains", "Jace Beleren", "Hill Giant"
    And Alice has "Spectral Grasp" in hand
    And Bob controls "Savannah Lions"
    Then Alice cannot cast "Spectral Grasp" targeting "Plains"
    And Alice can cast "Spectral Grasp" targeting "Savannah Lions"
    When Alice casts "Spectral Grasp" targeting "Savannah Lions"
    And Alice attacks with "Hill Giant"
    Then Bob cannot block "Hill Giant" with "Savannah Lions"
    When the game advances to Bob's beginning of combat
    Then Bob cannot attack with "Savannah Lions"
    And Bob cannot attack "Jace Beleren" with "Savannah Lions"

  @answered @model-labelled @proves:spectral-grasp
  Scenario: Alice can attack Jace Beleren with Ornithopter
    Given Alice controls "Ornithopter", "Spectral Grasp"
    And Bob controls "Jace Beleren"
    And "Spectral Grasp" is attached to "Ornithopter"
    Then Alice can attack with "Ornithopter"
    And Alice can attack "Jace Beleren" with "Ornithopter"

  @answered @model-labelled @proves:spectral-grasp
  Scenario: After Bob attacks with Hill Giant, Alice can block Hill Giant with Air Elemental
    Given it is Bob's precombat main phase
    And Alice controls "Air Elemental", "Spectral Grasp"
    And Bob controls "Hill Giant"
    And "Spectral Grasp" is attached to "Air Elemental"
    When Bob attacks with "Hill Giant"
    Then Alice can block "Hill Giant" with "Air Elemental"
