Feature: Myriad Construct

  @answered @model-labelled @proves:myriad-construct
  Scenario: After Alice casts Myriad Construct using kicker and Bob casts Burst of Energy, Alice's Construct Token is a creature
    Given Alice controls 5 "Forest", 2 "Darksteel Citadel"
    And Alice has "Myriad Construct" in hand
    And Bob controls "Scryb Sprites", "Taiga", "Plains"
    And Bob has "Burst of Energy" in hand
    Then Alice can cast "Myriad Construct" using kicker
    When Alice casts "Myriad Construct" using kicker
    Then Alice cannot tap "Darksteel Citadel" for {C}
    When the stack resolves
    Then "Myriad Construct" is 5/5
    When Bob casts "Burst of Energy" targeting "Myriad Construct"
    And the stack resolves
    Then Alice controls 5 "Construct Token"
    And Alice's "Construct Token" is 1/1
    And Alice has 1 "Myriad Construct" in graveyard
    And Bob controls no "Construct Token"
    And Alice's "Construct Token" is an artifact
    And Alice's "Construct Token" is a creature

  @answered @model-labelled @proves:myriad-construct
  Scenario: After Alice casts Myriad Construct using kicker, Myriad Construct is 4/4
    Given Alice controls 7 "Forest"
    And Alice has "Myriad Construct" in hand
    When Alice casts "Myriad Construct" using kicker
    And the stack resolves
    Then "Myriad Construct" is 4/4

  @answered @model-labelled @proves:myriad-construct
  Scenario: After Alice casts Myriad Construct using kicker, Myriad Construct is 5/5
    Given the players are Alice, Bob and Carol
    And Alice controls 7 "Forest"
    And Alice has "Myriad Construct" in hand
    And Bob controls "Darksteel Citadel"
    When Alice casts "Myriad Construct" using kicker
    And the top of the stack resolves
    Then "Myriad Construct" is 5/5

  @answered @model-labelled @proves:myriad-construct
  Scenario: After Alice activates Prodigal Sorcerer targeting Myriad Construct, Alice controls 1 Myriad Construct
    Given Alice controls "Myriad Construct", "Prodigal Sorcerer"
    When Alice activates "Prodigal Sorcerer" targeting "Myriad Construct"
    And the stack resolves
    Then Alice controls 1 "Myriad Construct"

  @answered @model-labelled @proves:myriad-construct
  Scenario: After Alice casts Myriad Construct, Myriad Construct is 4/4
    Given Alice controls 4 "Forest"
    And Alice has "Myriad Construct" in hand
    And Bob controls "Taiga"
    When Alice casts "Myriad Construct"
    And the stack resolves
    Then "Myriad Construct" is 4/4

  @answered @model-labelled @proves:myriad-construct
  Scenario: After Alice casts Myriad Construct and Alice casts Giant Growth, Alice controls 4 Construct Token
    Given Alice controls 5 "Forest", "Spidersilk Armor"
    And Alice has "Myriad Construct", "Giant Growth" in hand
    When Alice casts "Myriad Construct"
    And the stack resolves
    And Alice casts "Giant Growth" targeting "Myriad Construct"
    And the stack resolves
    Then Alice controls 4 "Construct Token"
