Feature: Rampaging Baloths

  @answered @model-labelled @proves:rampaging-baloths
  Scenario: After Alice plays Mountain, Bob controls no Beast Token
    Given Alice controls "Rampaging Baloths"
    And Alice has "Mountain" in hand
    Then "Rampaging Baloths" has trample
    When Alice plays "Mountain"
    And the stack resolves
    Then Alice controls 1 "Beast Token"
    And Alice's "Beast Token" is 4/4
    And Alice's "Beast Token" is green
    And Bob controls no "Beast Token"

  @answered @model-labelled @proves:rampaging-baloths
  Scenario: After Bob plays Swamp, Alice controls no Beast Token by Bob's precombat main phase
    Given it is Bob's precombat main phase
    And Alice controls "Rampaging Baloths"
    And Bob has "Swamp" in hand
    When Bob plays "Swamp"
    And the game advances to Bob's precombat main phase
    Then Alice controls no "Beast Token"
