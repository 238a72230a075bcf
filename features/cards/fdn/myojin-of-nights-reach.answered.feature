Feature: Myojin of Night's Reach

  @answered @model-labelled @proves:myojin-of-nights-reach
  Scenario: After Alice casts Myojin of Night's Reach and Alice activates Myojin of Night's Reach, Alice has 1 Pearled Unicorn in hand
    Given Alice controls 8 "Swamp"
    And Alice has "Myojin of Night's Reach", "Pearled Unicorn" in hand
    And Bob has "Craw Wurm" in hand
    When Alice casts "Myojin of Night's Reach"
    And the stack resolves
    Then "Myojin of Night's Reach" has indestructible
    And Alice can activate "Myojin of Night's Reach"
    When Alice activates "Myojin of Night's Reach"
    Then Alice cannot activate "Myojin of Night's Reach"
    When the stack resolves
    Then "Myojin of Night's Reach" does not have indestructible
    And Bob has 1 "Craw Wurm" in graveyard
    And Alice has 1 "Pearled Unicorn" in hand

  @answered @model-labelled @proves:myojin-of-nights-reach
  Scenario: After Alice activates Myojin of Night's Reach, Bob has 1 Grizzly Bears in graveyard
    Given the players are Alice, Bob and Carol
    And Alice controls "Myojin of Night's Reach"
    And Bob has "Grizzly Bears" in hand
    And Carol has "Savannah Lions" in hand
    And "Myojin of Night's Reach" has 3 divinity counters
    When Alice activates "Myojin of Night's Reach"
    And the stack resolves
    Then Carol has 1 "Savannah Lions" in graveyard
    And Bob has 1 "Grizzly Bears" in graveyard

  @answered @model-labelled @proves:myojin-of-nights-reach
  Scenario: After Alice casts Myojin of Night's Reach, Myojin of Night's Reach has 1 divinity counters
    Given Alice controls 8 "Swamp"
    And Alice has "Myojin of Night's Reach" in hand
    When Alice casts "Myojin of Night's Reach"
    And the top of the stack resolves
    Then "Myojin of Night's Reach" has 1 divinity counters

  @answered @model-labelled @proves:myojin-of-nights-reach
  Scenario: Myojin of Night's Reach does not have indestructible
    Given Alice controls "Myojin of Night's Reach"
    And "Myojin of Night's Reach" has 2 time counters
    Then "Myojin of Night's Reach" does not have indestructible
