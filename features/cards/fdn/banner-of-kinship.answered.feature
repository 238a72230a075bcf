Feature: Banner of Kinship

  @answered @model-labelled @proves:banner-of-kinship
  Scenario: After Alice casts Banner of Kinship, Craw Wurm is 6/4
    Given Alice controls 5 "Forest", "Craw Wurm", "Hill Giant"
    And Alice has "Banner of Kinship" in hand
    And Bob controls 2 "Hill Giant"
    When Alice casts "Banner of Kinship"
    And the stack resolves
    Then Alice is asked "type"
    When Alice answers "type" with "Giant"
    Then Alice's "Hill Giant" is 4/4
    And Bob's "Hill Giant" is 3/3
    And "Craw Wurm" is 6/4

  @answered @model-labelled @proves:banner-of-kinship
  Scenario: After Alice casts Banner of Kinship, Banner of Kinship has no fellowship counters
    Given Alice controls 4 "Forest", "Firdoch Core"
    And Alice has "Banner of Kinship" in hand
    When Alice casts "Banner of Kinship"
    And the stack resolves
    And Alice answers "type" with "Aetherborn"
    Then "Banner of Kinship" has no fellowship counters

  @answered @model-labelled @proves:banner-of-kinship
  Scenario: Craw Wurm is 6/4
    Given it is Bob's precombat main phase
    And Alice controls "Banner of Kinship", "Craw Wurm"
    And "Banner of Kinship" has 2 time counters
    Then Alice is asked "type"
    When Alice answers "type" with "Wurm"
    Then "Craw Wurm" is 6/4
