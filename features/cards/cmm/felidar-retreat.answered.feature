Feature: Felidar Retreat

  @answered @model-labelled @proves:felidar-retreat
  Scenario: After Alice plays Mountain, Alice's Cat Beast Token has vigilance
    Given Alice controls "Felidar Retreat"
    And Alice has "Plains", "Mountain" in hand
    And Bob controls "Grizzly Bears"
    When Alice plays "Plains"
    Then Alice is asked "mode"
    When Alice answers "mode" with 1
    And the game advances to Alice's precombat main phase
    Then Alice controls 1 "Cat Beast Token"
    And Alice's "Cat Beast Token" is white
    And Bob controls no "Cat Beast Token"
    When Alice plays "Mountain"
    And Alice answers "mode" with 2
    And the stack resolves
    Then Alice's "Cat Beast Token" is 3/3
    And "Grizzly Bears" does not have vigilance
    And "Felidar Retreat" does not have vigilance
    And "Felidar Retreat" has no +1/+1 counters
    And "Grizzly Bears" is 2/2
    And Alice's "Cat Beast Token" has vigilance

  @answered @model-labelled @proves:felidar-retreat
  Scenario: After Alice plays Darksteel Citadel, Hill Giant does not have vigilance by Bob's precombat main phase
    Given Alice controls "Felidar Retreat", "Hill Giant"
    And Alice has "Darksteel Citadel" in hand
    When Alice plays "Darksteel Citadel"
    And Alice answers "mode" with 2
    And the game advances to Bob's precombat main phase
    Then "Hill Giant" does not have vigilance

  @answered @model-labelled @proves:felidar-retreat
  Scenario: After Alice casts Felidar Retreat and Bob plays Forest, Bob has priority
    Given Alice controls 4 "Plains"
    And Alice has "Felidar Retreat" in hand
    And Bob has "Forest" in hand
    When Alice casts "Felidar Retreat"
    And the game advances to Bob's precombat main phase
    Then Bob has priority
    When Bob plays "Forest"
    Then Bob has priority
