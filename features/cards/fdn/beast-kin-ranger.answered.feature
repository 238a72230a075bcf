Feature: Beast-Kin Ranger

  @answered @model-labelled @proves:beast-kin-ranger
  Scenario: After Bob casts Hill Giant, Beast-Kin Ranger is 3/3
    Given Alice controls "Beast-Kin Ranger", 2 "Forest"
    And Alice has "Grizzly Bears" in hand
    And Bob controls 4 "Mountain"
    And Bob has "Hill Giant" in hand
    Then "Beast-Kin Ranger" has trample
    When Alice casts "Grizzly Bears"
    And the stack resolves
    Then "Beast-Kin Ranger" is 4/3
    When the game advances to Bob's precombat main phase
    And Bob casts "Hill Giant"
    And the stack resolves
    Then "Beast-Kin Ranger" is 3/3

  @answered @model-labelled @proves:beast-kin-ranger
  Scenario: After Alice casts Bonesplitter, Beast-Kin Ranger is 3/3
    Given Alice controls "Beast-Kin Ranger", "Forest"
    And Alice has "Bonesplitter" in hand
    When Alice casts "Bonesplitter"
    And the stack resolves
    Then "Beast-Kin Ranger" is 3/3

  @answered @model-labelled @proves:beast-kin-ranger
  Scenario: After Alice casts Beast-Kin Ranger, Beast-Kin Ranger triggered 0 times
    Given Alice controls 3 "Forest"
    And Alice has "Beast-Kin Ranger" in hand
    When Alice casts "Beast-Kin Ranger"
    And the top of the stack resolves
    Then "Beast-Kin Ranger" triggered 0 times
