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
