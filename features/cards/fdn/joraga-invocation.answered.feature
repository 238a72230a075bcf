Feature: Joraga Invocation

  @answered @model-labelled @proves:joraga-invocation
  Scenario: After Alice casts Joraga Invocation, Merfolk of the Pearl Trident is 1/1 by Bob's beginning of combat
    Given Alice controls 6 "Forest", "Merfolk of the Pearl Trident"
    And Alice has "Joraga Invocation" in hand
    And Bob controls "Craw Wurm"
    When Alice casts "Joraga Invocation"
    And the stack resolves
    Then "Merfolk of the Pearl Trident" is 4/4
    And "Craw Wurm" is 6/4
    When the game advances to Bob's beginning of combat
    Then "Merfolk of the Pearl Trident" is 1/1

  @answered @model-labelled @proves:joraga-invocation
  Scenario: After Alice casts Joraga Invocation and Alice attacks with Merfolk of the Pearl Trident, Bob cannot decline to block
    Given Alice controls 6 "Forest", "Merfolk of the Pearl Trident"
    And Alice has "Joraga Invocation" in hand
    And Bob controls "Hill Giant", "Ancient Brontodon"
    When Alice casts "Joraga Invocation"
    And Alice attacks with "Merfolk of the Pearl Trident"
    Then Bob cannot decline to block

  @answered @model-labelled @proves:joraga-invocation
  Scenario: After Alice casts Joraga Invocation and Alice casts Animate Land, Darksteel Citadel is 3/3
    Given Alice controls 7 "Forest", "Darksteel Citadel"
    And Alice has "Joraga Invocation", "Animate Land" in hand
    When Alice casts "Joraga Invocation"
    And the stack resolves
    And Alice casts "Animate Land" targeting "Darksteel Citadel"
    And the stack resolves
    Then "Darksteel Citadel" is 3/3
