Feature: Burrog Befuddler

  @answered @model-labelled @proves:burrog-befuddler
  Scenario: After Alice casts Burrog Befuddler, Burrog Befuddler has flash
    Given the players are Alice, Bob and Carol
    And Alice controls 2 "Island"
    And Alice has "Burrog Befuddler" in hand
    And Bob controls "Craw Wurm"
    And Carol controls "Drake Token of Talrand's Invocation"
    When Alice casts "Burrog Befuddler"
    And the stack resolves
    Then Alice is asked "target"
    And Alice cannot answer "target" with "Burrog Befuddler"
    When Alice answers "target" with "Craw Wurm"
    Then "Craw Wurm" is 5/4
    And "Burrog Befuddler" has flash

  @answered @model-labelled @proves:burrog-befuddler
  Scenario: After Alice casts Burrog Befuddler, Air Elemental is 4/4 by Bob's precombat main phase
    Given Alice controls 2 "Island"
    And Alice has "Burrog Befuddler" in hand
    And Bob controls "Air Elemental", "Hill Giant", "Jace Beleren"
    When Alice casts "Burrog Befuddler"
    And the stack resolves
    Then Alice cannot answer "target" with "Jace Beleren"
    When Alice answers "target" with "Air Elemental"
    And the game advances to Bob's precombat main phase
    Then "Air Elemental" is 4/4
