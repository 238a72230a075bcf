Feature: Leori, Sparktouched Hunter

  @answered @model-labelled @proves:leori-sparktouched-hunter
  Scenario: After Alice attacks with Leori, Sparktouched Hunter, Grizzly Bears and Alice activates ability 1 of Jace Beleren, Alice has 2 cards in hand
    Given Alice controls "Leori, Sparktouched Hunter", "Grizzly Bears", "Jace Beleren"
    Then "Leori, Sparktouched Hunter" has flying
    And "Leori, Sparktouched Hunter" has vigilance
    When Alice attacks with "Leori, Sparktouched Hunter", "Grizzly Bears"
    And combat ends
    Then Alice is asked "type"
    And Alice can answer "type" with "Jace"
    When Alice answers "type" with "Jace"
    And the game advances to Alice's precombat main phase
    And Alice activates ability 1 of "Jace Beleren"
    And the stack resolves
    Then Alice has 2 cards in hand

  @answered @model-labelled @proves:leori-sparktouched-hunter
  Scenario: After Alice attacks with Leori, Sparktouched Hunter, Hill Giant and Alice activates ability 1 of Jace Beleren, Alice has 1 cards in hand
    Given Alice controls "Leori, Sparktouched Hunter", "Jace Beleren", "Hill Giant"
    When Alice attacks with "Leori, Sparktouched Hunter", "Hill Giant"
    And combat ends
    Then Alice can answer "type" with "Garruk"
    When Alice answers "type" with "Garruk"
    And Alice activates ability 1 of "Jace Beleren"
    And the stack resolves
    Then Alice has 1 cards in hand

  @answered @model-labelled @proves:leori-sparktouched-hunter
  Scenario: After Alice attacks with Leori, Sparktouched Hunter and Alice activates ability 2 of Jace Beleren, Alice is asked may
    Given Alice controls "Leori, Sparktouched Hunter", "Jace Beleren"
    When Alice attacks with "Leori, Sparktouched Hunter"
    And combat ends
    And Alice answers "type" with "Jace"
    And Alice activates ability 2 of "Jace Beleren" targeting Alice
    And the stack resolves
    Then Alice is asked "may"

  @answered @model-labelled @proves:leori-sparktouched-hunter
  Scenario: After Alice casts Soul's Fire targeting Leori, Sparktouched Hunter then Alice, Alice can decline to attack
    Given Alice controls "Leori, Sparktouched Hunter", 3 "Mountain"
    And Alice has "Soul's Fire" in hand
    When Alice casts "Soul's Fire" targeting "Leori, Sparktouched Hunter" then Alice
    And the top of the stack resolves
    Then Alice can decline to attack

  @answered @model-labelled @proves:leori-sparktouched-hunter
  Scenario: After Alice attacks with Leori, Sparktouched Hunter and Alice casts Sivvi's Valor, Alice is asked type
    Given Alice controls "Leori, Sparktouched Hunter", 2 "Island", "Plains"
    And Alice has "Sivvi's Valor" in hand
    And Bob controls "Giant Spider"
    When Alice attacks with "Leori, Sparktouched Hunter"
    And Bob blocks "Leori, Sparktouched Hunter" with "Giant Spider"
    And Alice casts "Sivvi's Valor" targeting "Giant Spider"
    And combat ends
    Then Alice is asked "type"
