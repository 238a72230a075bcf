Feature: Eddymurk Crab

  @answered @model-labelled @proves:eddymurk-crab
  Scenario: After Alice casts Eddymurk Crab, Eddymurk Crab is tapped
    Given Alice controls 4 "Island"
    And Alice has "Eddymurk Crab" in hand
    And Alice has 2 "Tarfire", "Sacred Nectar" in graveyard
    And Bob has "Angel's Mercy" in graveyard
    Then Alice can cast "Eddymurk Crab"
    When Alice casts "Eddymurk Crab"
    And the stack resolves
    Then Alice is asked "target"
    And Alice cannot answer "target" with "Island"
    When Alice answers "target" with "Eddymurk Crab"
    Then Alice controls 4 tapped lands
    And "Eddymurk Crab" has flash
    And "Eddymurk Crab" is tapped

  @answered @model-labelled @proves:eddymurk-crab
  Scenario: After Alice casts Eddymurk Crab, Alice controls 7 tapped lands
    Given it is Bob's upkeep
    And Alice controls 7 "Island", "Hill Giant", "Grizzly Bears"
    And Alice has "Eddymurk Crab" in hand
    And Alice has "Nyxborn Courser" in graveyard
    And Bob has "Sacred Nectar" in graveyard
    When Alice casts "Eddymurk Crab"
    And the stack resolves
    Then Alice can answer "target" with "Hill Giant", "Grizzly Bears"
    And Alice cannot answer "target" with "Hill Giant", "Grizzly Bears", "Eddymurk Crab"
    When Alice answers "target" with "Hill Giant", "Grizzly Bears"
    Then "Eddymurk Crab" is tapped
    And Alice controls 7 tapped lands

  @answered @model-labelled @proves:eddymurk-crab
  Scenario: After Alice casts Eddymurk Crab, Eddymurk Crab is untapped
    Given Alice controls 7 "Island"
    And Alice has "Eddymurk Crab" in hand
    And Bob controls "Grizzly Bears", "Scathe Zombies"
    When Alice casts "Eddymurk Crab"
    And the stack resolves
    And Alice answers "target" with "Grizzly Bears", "Scathe Zombies"
    Then "Eddymurk Crab" is untapped

  @answered @model-labelled @proves:eddymurk-crab
  Scenario: After Alice casts Eddymurk Crab, Alice is asked target
    Given Alice controls 7 "Island"
    And Alice has "Eddymurk Crab" in hand
    When Alice casts "Eddymurk Crab"
    And the stack resolves
    Then Alice is asked "target"
