Feature: Sparkshaper Visionary

  @answered @model-labelled @proves:sparkshaper-visionary
  Scenario: After Alice attacks with Sparkshaper Visionary, Grizzly Bears, Jace Beleren, Jace Beleren is a planeswalker by Bob's upkeep
    Given Alice controls "Sparkshaper Visionary", "Jace Beleren", "Grizzly Bears"
    And Alice has "Pearled Unicorn" on top of her library
    When the game advances to Alice's beginning of combat
    Then Alice is asked "target"
    And Alice cannot answer "target" with "Sparkshaper Visionary"
    When Alice answers "target" with "Jace Beleren"
    Then Alice can attack with "Sparkshaper Visionary", "Grizzly Bears", "Jace Beleren"
    When Alice attacks with "Sparkshaper Visionary", "Grizzly Bears", "Jace Beleren"
    And combat ends
    Then Alice is asked "scry"
    And Alice cannot answer "scry" with Alice's "Filler" in library
    When Alice answers "scry" with "Pearled Unicorn"
    Then "Jace Beleren" is 3/3
    And "Jace Beleren" is a Bird
    And "Jace Beleren" is blue
    And "Jace Beleren" has flying
    And "Jace Beleren" has hexproof
    And Alice has "Filler" on top of her library
    When the game advances to Bob's upkeep
    Then "Jace Beleren" is a planeswalker

  @answered @model-labelled @proves:sparkshaper-visionary
  Scenario: Bob can decline to attack by Bob's precombat main phase
    Given Alice controls "Sparkshaper Visionary", "Jace Beleren"
    And Bob controls "Jace Beleren"
    When the game advances to Alice's beginning of combat
    Then Alice cannot answer "target" with Bob's "Jace Beleren"
    When Alice answers "target" with Alice's "Jace Beleren"
    And the game advances to Bob's precombat main phase
    Then Bob can decline to attack

  @answered @model-labelled @proves:sparkshaper-visionary
  Scenario: Garruk Wildspeaker is blue by Alice's beginning of combat
    Given Alice controls "Sparkshaper Visionary", "Garruk Wildspeaker", "Jace Beleren"
    When the game advances to Alice's beginning of combat
    And Alice answers "target" with "Garruk Wildspeaker", "Jace Beleren"
    And the stack resolves
    Then "Garruk Wildspeaker" is blue

  @answered @model-labelled @proves:sparkshaper-visionary
  Scenario: After Alice casts Sivvi's Valor using its alternative cost targeting Giant Spider, Alice is asked scry
    Given Alice controls "Sparkshaper Visionary", "Jace Beleren", "Plains"
    And Alice has "Sivvi's Valor" in hand
    And Bob controls "Giant Spider"
    When the game advances to Alice's beginning of combat
    And Alice answers "target" with "Jace Beleren"
    And Alice attacks with "Jace Beleren"
    And Bob blocks "Jace Beleren" with "Giant Spider"
    And Alice casts "Sivvi's Valor" using its alternative cost targeting "Giant Spider"
    And combat ends
    Then Alice is asked "scry"

  @answered @model-labelled @proves:sparkshaper-visionary
  Scenario: After Alice casts Soul's Fire targeting Garruk Wildspeaker then Bob, Alice has priority
    Given Alice controls "Sparkshaper Visionary", "Garruk Wildspeaker", 3 "Mountain"
    And Alice has "Soul's Fire" in hand
    When the game advances to Alice's beginning of combat
    And Alice answers "target" with "Garruk Wildspeaker"
    And the stack resolves
    And Alice casts "Soul's Fire" targeting "Garruk Wildspeaker" then Bob
    And the stack resolves
    Then Alice has priority

  @answered @model-labelled @proves:sparkshaper-visionary
  Scenario: After Alice attacks with Sparkshaper Visionary, Jace Beleren, Garruk Wildspeaker, Alice is asked scry
    Given Alice controls "Sparkshaper Visionary", "Garruk Wildspeaker", "Jace Beleren"
    When the game advances to Alice's beginning of combat
    And Alice answers "target" with "Garruk Wildspeaker", "Jace Beleren"
    And Alice attacks with "Sparkshaper Visionary", "Jace Beleren", "Garruk Wildspeaker"
    And combat ends
    And Alice answers "order-triggers" with "Jace Beleren", "Garruk Wildspeaker"
    And Alice answers "scry" with nothing
    Then Alice is asked "scry"

  @answered @model-labelled @proves:sparkshaper-visionary
  Scenario: After Alice attacks Bob's Garruk Wildspeaker with Sparkshaper Visionary, Garruk Wildspeaker, Air Elemental, Alice has priority
    Given Alice controls "Sparkshaper Visionary", "Garruk Wildspeaker", "Air Elemental"
    And Bob controls "Garruk Wildspeaker"
    When the game advances to Alice's beginning of combat
    And Alice answers "target" with Alice's "Garruk Wildspeaker"
    And Alice attacks Bob's "Garruk Wildspeaker" with "Sparkshaper Visionary", "Garruk Wildspeaker", "Air Elemental"
    And combat ends
    Then Alice has priority
