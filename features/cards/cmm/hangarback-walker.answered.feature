Feature: Hangarback Walker

  @answered @model-labelled @proves:hangarback-walker
  Scenario: After Alice casts Hangarback Walker with X=2 and Alice casts Murder, Alice's Thopter Token has flying
    Given Alice controls 2 "Forest", 2 "Swamp"
    And Alice has "Hangarback Walker", "Murder" in hand
    When Alice casts "Hangarback Walker" with X=2
    And the game advances to Alice's precombat main phase
    Then Alice can activate "Hangarback Walker"
    When Alice activates "Hangarback Walker"
    And the stack resolves
    Then Alice controls 1 tapped land
    And "Hangarback Walker" is tapped
    When Alice casts "Murder" targeting "Hangarback Walker"
    And the stack resolves
    Then Alice controls 3 "Thopter Token"
    And Alice's "Thopter Token" is 1/1
    And Bob controls no "Thopter Token"
    And Alice's "Thopter Token" is an artifact
    And Alice's "Thopter Token" is a creature
    And Alice's "Thopter Token" has flying

  @answered @model-labelled @proves:hangarback-walker
  Scenario: After Alice casts Murder targeting Hangarback Walker, Alice controls 1 Thopter Token
    Given Alice controls "Hangarback Walker", 3 "Swamp"
    And Alice has "Murder" in hand
    And "Hangarback Walker" has 1 +1/+1 counter
    And "Hangarback Walker" has 2 charge counters
    When Alice casts "Murder" targeting "Hangarback Walker"
    And the stack resolves
    Then Alice controls 1 "Thopter Token"

  @answered @model-labelled @proves:hangarback-walker
  Scenario: After Alice casts Hangarback Walker with X=0, Alice has priority
    Given Alice has "Hangarback Walker" in hand
    When Alice casts "Hangarback Walker" with X=0
    And the stack resolves
    Then Alice has priority
