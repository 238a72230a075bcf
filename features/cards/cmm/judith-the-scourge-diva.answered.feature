Feature: Judith, the Scourge Diva

  @answered @model-labelled @proves:judith-the-scourge-diva
  Scenario: After Alice casts Murder targeting Grizzly Bears, Hill Giant has 1 damage
    Given Alice controls "Judith, the Scourge Diva", "Hill Giant", "Grizzly Bears", 3 "Swamp"
    And Alice has "Murder" in hand
    And Bob controls "Craw Wurm"
    Then "Hill Giant" is 4/3
    And "Judith, the Scourge Diva" is 2/2
    And "Craw Wurm" is 6/4
    When Alice casts "Murder" targeting "Grizzly Bears"
    And the stack resolves
    Then Alice is asked "target"
    And Alice can answer "target" with Alice
    And Alice can answer "target" with "Judith, the Scourge Diva"
    When Alice answers "target" with "Hill Giant"
    Then "Hill Giant" has 1 damage

  @answered @model-labelled @proves:judith-the-scourge-diva
  Scenario: After Alice casts Judith, the Scourge Diva and Alice casts Wrath of God, Alice has 20 life
    Given Alice controls 2 "Swamp", "Mountain", "Child of Night", 4 "Plains"
    And Alice has "Judith, the Scourge Diva", "Wrath of God" in hand
    When Alice casts "Judith, the Scourge Diva"
    And the stack resolves
    And Alice casts "Wrath of God"
    And the stack resolves
    And Alice answers "target" with Bob
    And Alice answers "target" with Bob
    Then Alice has 20 life

  @answered @model-labelled @proves:judith-the-scourge-diva
  Scenario: After Bob casts Wrath of God, Bob has priority
    Given it is Bob's precombat main phase
    And Alice controls "Judith, the Scourge Diva", "Drake Token of Talrand's Invocation", "Jace Beleren"
    And Bob controls "Ancient Brontodon", 4 "Plains"
    And Bob has "Wrath of God" in hand
    When Bob casts "Wrath of God"
    And the stack resolves
    And Alice answers "target" with "Jace Beleren"
    Then Bob has priority

  @answered @model-labelled @proves:judith-the-scourge-diva
  Scenario: After Alice casts Vindicate targeting Bonesplitter, Alice has priority
    Given Alice controls "Judith, the Scourge Diva", "Bonesplitter", 2 "Plains", "Swamp"
    And Alice has "Vindicate" in hand
    When Alice casts "Vindicate" targeting "Bonesplitter"
    And the stack resolves
    Then Alice has priority
