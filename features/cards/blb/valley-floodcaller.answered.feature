Feature: Valley Floodcaller

  @answered @model-labelled @proves:valley-floodcaller
  Scenario: After Alice casts Giant Growth targeting Savannah Lions, Valley Floodcaller is 2/2 by Alice's upkeep
    Given Alice controls "Valley Floodcaller", "Savannah Lions", tapped "Aven Envoy", "Forest"
    And Alice has "Giant Growth" in hand
    And Bob controls "Sledding Otter-Penguin"
    When Alice casts "Giant Growth" targeting "Savannah Lions"
    And the stack resolves
    Then "Sledding Otter-Penguin" is 2/3
    And "Aven Envoy" is untapped
    And "Savannah Lions" is 5/4
    And "Aven Envoy" is 1/3
    When the game advances to Alice's upkeep
    Then "Valley Floodcaller" is 2/2

  @answered @model-labelled @proves:valley-floodcaller
  Scenario: After Alice casts Valley Floodcaller and Alice casts Craw Wurm, Thieving Otter is 3/3
    Given Alice controls 4 "Island", tapped "Thieving Otter", "Firdoch Core", 4 "Forest"
    And Alice has "Valley Floodcaller", "Craw Wurm", "Fountain of Youth" in hand
    And Bob controls "Gutter Skulk"
    When Alice casts "Valley Floodcaller"
    And the stack resolves
    And Alice casts "Fountain of Youth"
    Then Alice cannot cast "Craw Wurm"
    When the stack resolves
    Then "Thieving Otter" is untapped
    And "Gutter Skulk" is 2/2
    When Alice casts "Craw Wurm"
    And the stack resolves
    Then "Thieving Otter" is 3/3

  @answered @model-labelled @proves:valley-floodcaller
  Scenario: After Alice casts Valley Floodcaller and Bob casts Dark Heart of the Wood, Gutter Skulk is 2/2
    Given Alice controls 4 "Island", tapped "Gutter Skulk"
    And Alice has "Valley Floodcaller", "Bonesplitter" in hand
    And Bob controls "Swamp", "Forest"
    And Bob has "Dark Heart of the Wood" in hand
    When Alice casts "Valley Floodcaller"
    And the stack resolves
    And Alice casts "Bonesplitter"
    Then Bob cannot cast "Dark Heart of the Wood"
    When the stack resolves
    Then "Gutter Skulk" is untapped
    And "Gutter Skulk" is 3/3
    When the game advances to Bob's precombat main phase
    And Bob casts "Dark Heart of the Wood"
    And the stack resolves
    Then "Gutter Skulk" is 2/2

  @answered @model-labelled @proves:valley-floodcaller
  Scenario: After Alice casts Fountain of Youth, Witch's Familiar is 2/3
    Given Alice controls "Valley Floodcaller"
    And Alice has "Fountain of Youth" in hand
    And Bob controls "Witch's Familiar"
    When Alice casts "Fountain of Youth"
    And the stack resolves
    Then "Witch's Familiar" is 2/3

  @answered @model-labelled @proves:valley-floodcaller
  Scenario: After Alice casts Circle of Protection: Red, Alice controls 1 tapped land
    Given it is Bob's precombat main phase
    And Alice controls "Valley Floodcaller", "Witch's Familiar", "Firdoch Core", "Plains"
    And Alice has "Circle of Protection: Red" in hand
    And Bob controls tapped "Firdoch Core", 3 "Island"
    And Bob has "Jace Beleren" in hand
    Then "Valley Floodcaller" has flash
    When Bob casts "Jace Beleren"
    Then Alice can cast "Circle of Protection: Red"
    When the stack resolves
    And Alice casts "Circle of Protection: Red"
    And the stack resolves
    Then Bob's "Firdoch Core" is tapped
    And "Witch's Familiar" is 3/4
    And Alice controls 1 tapped land

  @answered @model-labelled @proves:valley-floodcaller
  Scenario: After Alice casts Shock targeting Valley Floodcaller, Witch's Familiar is untapped
    Given Alice controls "Valley Floodcaller", "Firdoch Core", tapped "Witch's Familiar"
    And Alice has "Shock" in hand
    When Alice casts "Shock" targeting "Valley Floodcaller"
    And the stack resolves
    Then "Witch's Familiar" is untapped
