Feature: Oath of Gideon

  @answered @model-labelled @proves:oath-of-gideon
  Scenario: After Alice casts Oath of Gideon, Alice's Kor Ally Token has no loyalty counters
    Given Alice controls 3 "Plains"
    And Alice has "Oath of Gideon" in hand
    When Alice casts "Oath of Gideon"
    And the stack resolves
    Then Alice controls 2 "Kor Ally Token"
    And Alice's "Kor Ally Token" is 1/1
    And Alice's "Kor Ally Token" is white
    And Bob controls no "Kor Ally Token"
    And Alice's "Kor Ally Token" has no loyalty counters

  @answered @model-labelled @proves:oath-of-gideon
  Scenario: After Bob casts Garruk Wildspeaker, Garruk Wildspeaker has 3 loyalty counters
    Given Alice controls "Oath of Gideon", 3 "Island"
    And Alice has "Jace Beleren" in hand
    And Bob controls 4 "Forest"
    And Bob has "Garruk Wildspeaker" in hand
    When Alice casts "Jace Beleren"
    And the game advances to Bob's precombat main phase
    Then "Jace Beleren" has 4 loyalty counters
    When Bob casts "Garruk Wildspeaker"
    And the stack resolves
    Then "Garruk Wildspeaker" has 3 loyalty counters

  @answered @model-labelled @proves:oath-of-gideon
  Scenario: After Alice casts Jace Beleren, Oath of Gideon triggered 0 times
    Given Alice controls "Oath of Gideon", 3 "Island"
    And Alice has "Jace Beleren" in hand
    When Alice casts "Jace Beleren"
    And the stack resolves
    Then "Oath of Gideon" triggered 0 times
