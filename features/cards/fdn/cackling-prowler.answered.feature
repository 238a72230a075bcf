Feature: Cackling Prowler

  @answered @model-labelled @proves:cackling-prowler
  Scenario: After Bob casts Burst of Energy targeting Cackling Prowler, Bob controls 3 tapped lands
    Given Alice controls "Cackling Prowler"
    And Bob controls 2 "Forest", "Plains"
    And Bob has "Burst of Energy" in hand
    When Bob casts "Burst of Energy" targeting "Cackling Prowler"
    And the stack resolves
    Then Bob is asked "may"
    When Bob answers "may" with yes
    Then Bob controls 3 tapped lands

  @answered @model-labelled @proves:cackling-prowler
  Scenario: Cackling Prowler triggered 0 times by Alice's end step
    Given Alice controls "Cackling Prowler"
    When the game advances to Alice's end step
    Then "Cackling Prowler" triggered 0 times

  @answered @model-labelled @proves:cackling-prowler
  Scenario: After Alice casts Murder targeting Grizzly Bears, Cackling Prowler is 5/4 by Bob's end step
    Given Alice controls "Cackling Prowler", "Grizzly Bears", 3 "Swamp"
    And Alice has "Murder" in hand
    When Alice casts "Murder" targeting "Grizzly Bears"
    And the game advances to Bob's end step
    Then "Cackling Prowler" is 5/4

  @answered @model-labelled @proves:cackling-prowler
  Scenario: After Bob casts Murder targeting Grizzly Bears, Cackling Prowler is 4/3 by Alice's end step
    Given it is Bob's precombat main phase
    And Alice controls "Cackling Prowler"
    And Bob controls "Grizzly Bears", 3 "Swamp"
    And Bob has "Murder" in hand
    When Bob casts "Murder" targeting "Grizzly Bears"
    And the game advances to Alice's end step
    Then "Cackling Prowler" is 4/3

  @answered @model-labelled @proves:cackling-prowler
  Scenario: After Alice casts Cackling Prowler and Alice casts Vindicate, Cackling Prowler is 4/3 by Bob's end step
    Given Alice controls 4 "Forest", 2 "Plains", "Swamp"
    And Alice has "Cackling Prowler", "Vindicate" in hand
    And Bob controls "Greed"
    When Alice casts "Cackling Prowler"
    And the stack resolves
    And Alice casts "Vindicate" targeting "Greed"
    And the game advances to Bob's end step
    Then "Cackling Prowler" is 4/3
