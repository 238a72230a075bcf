Feature: Builder's Talent

  @answered @model-labelled @proves:builders-talent
  Scenario: Alice cannot use class level of Builder's Talent because of cost
    Given Alice controls "Builder's Talent"
    Then Alice cannot use class level of "Builder's Talent" because of cost

  @answered @model-labelled @proves:builders-talent
  Scenario: Alice can use class level of Builder's Talent
    Given Alice controls "Builder's Talent", "Plains"
    Then Alice can use class level of "Builder's Talent"

  @answered @model-labelled @proves:builders-talent
  Scenario: After Alice casts Sky Skiff, Builder's Talent triggered 0 times
    Given Alice controls "Builder's Talent", 2 "Plains"
    And Alice has "Sky Skiff" in hand
    When Alice casts "Sky Skiff"
    And the stack resolves
    Then "Builder's Talent" triggered 0 times

  @answered @model-labelled @proves:builders-talent
  Scenario: After Alice casts Fountain of Youth, Builder's Talent triggered 1 time
    Given Alice controls "Builder's Talent"
    And Alice has "Fountain of Youth" in hand
    And "Builder's Talent" is level 3
    When Alice casts "Fountain of Youth"
    And the stack resolves
    Then Alice has priority
    And "Builder's Talent" triggered 1 time

  @answered @model-labelled @proves:builders-talent
  Scenario: After Alice uses class level of Builder's Talent, Alice cannot use class level of Builder's Talent because of cost
    Given Alice controls "Builder's Talent", "Plains"
    When Alice uses class level of "Builder's Talent"
    And the stack resolves
    Then Alice cannot use class level of "Builder's Talent" because of cost

  @answered @model-labelled @proves:builders-talent
  Scenario: After Alice casts Builder's Talent and Alice uses class level of Builder's Talent, Alice controls 8 tapped lands
    Given Alice controls 8 "Plains"
    And Alice has "Builder's Talent" in hand
    When Alice casts "Builder's Talent"
    And the stack resolves
    Then Alice controls 1 "Wall Token"
    And Alice's "Wall Token" is 0/4
    And Alice's "Wall Token" is white
    And Bob controls no "Wall Token"
    And Alice's "Wall Token" has defender
    When Alice uses class level of "Builder's Talent"
    And the stack resolves
    Then Alice can use class level of "Builder's Talent"
    When Alice uses class level of "Builder's Talent"
    And the stack resolves
    Then Alice controls 8 tapped lands

  @answered @model-labelled @proves:builders-talent
  Scenario: After Alice uses class level of Builder's Talent, Air Elemental is 6/5
    Given Alice controls "Builder's Talent", 5 "Plains"
    And Alice has "Unholy Strength", "Greed" in graveyard
    And Bob controls "Air Elemental"
    And Bob has "Circle of Protection: Red" in graveyard
    And "Builder's Talent" is level 2
    Then Alice can use class level of "Builder's Talent"
    When Alice uses class level of "Builder's Talent"
    And the stack resolves
    Then Alice is asked "target"
    And Alice cannot answer "target" with "Circle of Protection: Red" in graveyard
    When Alice answers "target" with "Unholy Strength" in graveyard
    Then "Air Elemental" is 6/5

  @answered @model-labelled @proves:builders-talent
  Scenario: After Alice uses class level of Builder's Talent and Alice casts Bonesplitter, Savannah Lions is 3/2
    Given Alice controls "Builder's Talent", "Savannah Lions", 2 "Plains"
    And Alice has "Bonesplitter" in hand
    When Alice uses class level of "Builder's Talent"
    And the stack resolves
    And Alice casts "Bonesplitter"
    And the stack resolves
    Then "Savannah Lions" is 3/2

  @answered @model-labelled @proves:builders-talent
  Scenario: After Bob casts Circle of Protection: Red, Hill Giant is 3/3
    Given it is Bob's precombat main phase
    And Alice controls "Builder's Talent", "Hill Giant"
    And Bob controls 2 "Plains"
    And Bob has "Circle of Protection: Red" in hand
    And "Builder's Talent" is level 3
    When Bob casts "Circle of Protection: Red"
    And the stack resolves
    Then "Hill Giant" is 3/3

  @answered @model-labelled @proves:builders-talent
  Scenario: After Alice casts Jace Beleren, Hill Giant is 3/3
    Given Alice controls "Builder's Talent", "Hill Giant", 3 "Island"
    And Alice has "Jace Beleren" in hand
    And "Builder's Talent" is level 1
    When Alice casts "Jace Beleren"
    And the stack resolves
    Then "Hill Giant" is 3/3

  @answered @model-labelled @proves:builders-talent
  Scenario: After Alice uses class level of Builder's Talent and Bob casts Boomerang, Hill Giant is 3/3
    Given Alice controls "Builder's Talent", "Hill Giant", "Plains"
    And Alice has "Island" in hand
    And Bob controls 2 "Island"
    And Bob has "Boomerang" in hand
    When Alice uses class level of "Builder's Talent"
    And the stack resolves
    And Alice plays "Island"
    And Bob casts "Boomerang" targeting "Builder's Talent"
    And the stack resolves
    Then "Hill Giant" is 3/3

  @answered @model-labelled @proves:builders-talent
  Scenario: After Alice casts Sprout, Alice's Saproling Token is 1/1
    Given Alice controls "Builder's Talent", "Forest"
    And Alice has "Sprout" in hand
    And "Builder's Talent" is level 3
    When Alice casts "Sprout"
    And the stack resolves
    Then Alice's "Saproling Token" is 1/1

  @answered @model-labelled @proves:builders-talent
  Scenario: After Alice uses class level of Builder's Talent, Alice has 1 Memnite in graveyard
    Given it is Bob's precombat main phase
    And Alice controls "Builder's Talent", "Memnite", 4 "Swamp", "Plains"
    And Bob controls 2 "Plains", "Swamp"
    And Bob has "Vindicate" in hand
    And "Builder's Talent" is level 2
    When Bob casts "Vindicate" targeting "Memnite"
    And the game advances to Alice's precombat main phase
    And Alice uses class level of "Builder's Talent"
    And the stack resolves
    Then Alice has 1 "Memnite" in graveyard

  @answered @model-labelled @proves:builders-talent
  Scenario: After Alice uses class level of Builder's Talent, Alice has 1 Forest in graveyard
    Given Alice controls "Builder's Talent", 5 "Plains"
    And Alice has "Forest" in graveyard
    And "Builder's Talent" is level 2
    When Alice uses class level of "Builder's Talent"
    And the stack resolves
    Then Alice has 1 "Forest" in graveyard

  @answered @model-labelled @proves:builders-talent
  Scenario: After Alice casts Builder's Talent and Alice uses class level of Builder's Talent, Alice cannot answer target with Giant Growth in graveyard
    Given Alice controls 8 "Plains", "Forest"
    And Alice has "Builder's Talent", "Giant Growth" in hand
    And Alice has "Garruk Wildspeaker", "Jace Beleren" in graveyard
    When Alice casts "Builder's Talent"
    And the stack resolves
    And Alice uses class level of "Builder's Talent"
    And Alice casts "Giant Growth" targeting Alice's "Wall Token"
    And the stack resolves
    And Alice uses class level of "Builder's Talent"
    And the stack resolves
    Then Alice cannot answer "target" with "Giant Growth" in graveyard
