Feature: Ravaging Blaze

  @answered @model-labelled @proves:ravaging-blaze
  Scenario: After Alice casts Ravaging Blaze with X=2 targeting Grizzly Bears, Bob has 20 life
    Given Alice controls 4 "Mountain", 2 "Grizzly Bears"
    And Alice has "Ravaging Blaze" in hand
    And Alice has "Shock", "Reach Through Mists" in graveyard
    Then Alice cannot cast "Ravaging Blaze" with X=2 targeting "Mountain"
    When Alice casts "Ravaging Blaze" with X=2 targeting "Grizzly Bears"
    And the stack resolves
    Then Alice has 18 life
    And Alice has 1 "Grizzly Bears" in graveyard
    And Bob has 20 life

  @answered @model-labelled @proves:ravaging-blaze
  Scenario: After Alice casts Ravaging Blaze with X=2 targeting Savannah Lions, Alice has 20 life
    Given the players are Alice, Bob and Carol
    And Alice controls 4 "Mountain", "Savannah Lions"
    And Alice has "Ravaging Blaze" in hand
    And Alice has "Giant Growth" in graveyard
    And Bob has "Giant Growth", "Divination" in graveyard
    When Alice casts "Ravaging Blaze" with X=2 targeting "Savannah Lions"
    And the stack resolves
    Then Alice has 20 life

  @answered @model-labelled @proves:ravaging-blaze
  Scenario: After Alice casts Ravaging Blaze with X=2 targeting Savannah Lions, Carol has 20 life
    Given the players are Alice, Bob and Carol
    And Alice controls 4 "Mountain"
    And Alice has "Ravaging Blaze" in hand
    And Alice has "Bump in the Night", "Shock" in graveyard
    And Bob controls "Savannah Lions"
    When Alice casts "Ravaging Blaze" with X=2 targeting "Savannah Lions"
    And the stack resolves
    Then Bob has 18 life
    And Carol has 20 life

  @answered @model-labelled @proves:ravaging-blaze
  Scenario: After Alice casts Ravaging Blaze with X=2 targeting Bob's Hill Giant, Bob has 20 life
    Given Alice controls 4 "Mountain"
    And Alice has "Ravaging Blaze" in hand
    And Alice has "Garruk Wildspeaker", "Hill Giant" in graveyard
    And Bob controls "Hill Giant"
    When Alice casts "Ravaging Blaze" with X=2 targeting Bob's "Hill Giant"
    And the stack resolves
    Then Bob has 20 life

  @answered @model-labelled @proves:ravaging-blaze
  Scenario: After Alice casts Ravaging Blaze with X=2 targeting Craw Wurm, Alice has 18 life
    Given Alice controls 4 "Mountain", "Craw Wurm"
    And Alice has "Ravaging Blaze" in hand
    And Alice has "Sacred Nectar", "Giant Growth" in graveyard
    And "Craw Wurm" is owned by Bob
    When Alice casts "Ravaging Blaze" with X=2 targeting "Craw Wurm"
    And the stack resolves
    Then Alice has 18 life

  @answered @model-labelled @proves:ravaging-blaze
  Scenario: After Alice casts Ravaging Blaze with X=2 targeting Craw Wurm, Bob has 20 life
    Given the players are Alice, Bob and Carol
    And Alice controls 4 "Mountain"
    And Alice has "Ravaging Blaze" in hand
    And Alice has "Giant Growth", "Murder" in graveyard
    And Carol controls "Craw Wurm"
    When Alice casts "Ravaging Blaze" with X=2 targeting "Craw Wurm"
    And the stack resolves
    Then Bob has 20 life
