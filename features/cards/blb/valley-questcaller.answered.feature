Feature: Valley Questcaller

  @answered @model-labelled @proves:valley-questcaller
  Scenario: After Alice casts Vizzerdrix, Alice has Filler on top of her library
    Given Alice controls "Valley Questcaller", 7 "Island"
    And Alice has "Vizzerdrix" in hand
    And Alice has "Grizzly Bears" on top of her library
    Then "Valley Questcaller" is 2/3
    When Alice casts "Vizzerdrix"
    And the stack resolves
    Then Alice is asked "scry"
    And Alice cannot answer "scry" with Alice's "Filler" in library
    When Alice answers "scry" with "Grizzly Bears"
    Then "Vizzerdrix" is 7/7
    And Alice has "Filler" on top of her library

  @answered @model-labelled @proves:valley-questcaller
  Scenario: Aven Envoy is 0/2
    Given Alice controls "Valley Questcaller"
    And Bob controls "Aven Envoy"
    Then "Aven Envoy" is 0/2

  @answered @model-labelled @proves:valley-questcaller
  Scenario: Thistledown Players is 3/3
    Given Alice controls "Valley Questcaller", "Aven Envoy"
    And Bob controls "Thistledown Players"
    Then "Aven Envoy" is 1/3
    And "Thistledown Players" is 3/3

  @answered @model-labelled @proves:valley-questcaller
  Scenario: After Alice casts Valley Questcaller and Alice casts Walking Corpse, Walking Corpse is 2/2
    Given Alice controls 2 "Plains", 2 "Swamp"
    And Alice has "Valley Questcaller", "Walking Corpse" in hand
    When Alice casts "Valley Questcaller"
    And the stack resolves
    And Alice casts "Walking Corpse"
    And the stack resolves
    Then "Walking Corpse" is 2/2

  @answered @model-labelled @proves:valley-questcaller
  Scenario: After Alice casts Valley Questcaller, Vizzerdrix is 6/6
    Given Alice controls 2 "Plains", "Bartizan Bats"
    And Alice has "Valley Questcaller" in hand
    And Bob controls "Vizzerdrix"
    When Alice casts "Valley Questcaller"
    And the stack resolves
    Then "Bartizan Bats" is 4/2
    And "Vizzerdrix" is 6/6

  @answered @model-labelled @proves:valley-questcaller
  Scenario: After Alice casts Thistledown Players, Thistledown Players is 4/4
    Given Alice controls "Valley Questcaller", 3 "Plains"
    And Alice has "Thistledown Players" in hand
    When Alice casts "Thistledown Players"
    And the stack resolves
    Then Alice is asked "scry"
    When Alice answers "scry" with Alice's "Filler"
    Then "Thistledown Players" is 4/4

  @answered @model-labelled @proves:valley-questcaller
  Scenario: Bartizan Bats is 3/1
    Given Alice controls "Valley Questcaller"
    And Bob controls "Bartizan Bats"
    Then "Bartizan Bats" is 3/1

  @answered @model-labelled @proves:valley-questcaller
  Scenario: After Alice casts Bartizan Bats, Alice is asked scry
    Given Alice controls "Valley Questcaller", 4 "Swamp"
    And Alice has "Bartizan Bats" in hand
    When Alice casts "Bartizan Bats"
    And the stack resolves
    Then Alice is asked "scry"

  @answered @model-labelled @proves:valley-questcaller
  Scenario: After Alice casts Valley Questcaller and Alice casts Aven Envoy, Alice is asked scry
    Given Alice controls 2 "Plains", "Island"
    And Alice has "Valley Questcaller", "Aven Envoy" in hand
    When Alice casts "Valley Questcaller"
    And the stack resolves
    And Alice casts "Aven Envoy"
    And the stack resolves
    Then Alice is asked "scry"

  @answered @model-labelled @proves:valley-questcaller
  Scenario: After Bob casts Boomerang targeting Valley Questcaller, Alice can cast Valley Questcaller
    Given Alice controls "Valley Questcaller", 4 "Plains"
    And Alice has "Raise the Alarm" in hand
    And Bob controls 2 "Island"
    And Bob has "Boomerang" in hand
    When Alice casts "Raise the Alarm"
    And the top of the stack resolves
    And Bob casts "Boomerang" targeting "Valley Questcaller"
    And the top of the stack resolves
    Then Alice can cast "Valley Questcaller"

  @answered @model-labelled @proves:valley-questcaller
  Scenario: After Alice casts Valley Questcaller and Alice casts Boomerang, Alice can cast Valley Questcaller
    Given Alice controls 4 "Plains", 2 "Island"
    And Alice has "Valley Questcaller", "Boomerang" in hand
    When Alice casts "Valley Questcaller"
    And the top of the stack resolves
    And Alice casts "Boomerang" targeting "Valley Questcaller"
    And the top of the stack resolves
    Then Alice can cast "Valley Questcaller"

  @answered @model-labelled @proves:valley-questcaller
  Scenario: After Alice casts Valley Questcaller and Alice casts Vizzerdrix, Alice has priority
    Given Alice controls 2 "Plains", 7 "Island"
    And Alice has "Valley Questcaller", "Vizzerdrix" in hand
    When Alice casts "Valley Questcaller"
    And the stack resolves
    And Alice casts "Vizzerdrix"
    And the stack resolves
    And Alice answers "scry" with Alice's "Filler"
    Then Alice has priority

  @answered @model-labelled @proves:valley-questcaller
  Scenario: After Bob casts Firdoch Core, Bob has priority
    Given it is Bob's precombat main phase
    And Alice controls "Valley Questcaller"
    And Bob controls 3 "Plains"
    And Bob has "Firdoch Core" in hand
    When Bob casts "Firdoch Core"
    And the stack resolves
    Then Bob has priority
