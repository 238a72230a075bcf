Feature: Feast of Succession

  @answered @model-labelled @proves:feast-of-succession
  Scenario: After Alice casts Feast of Succession, Alice is the monarch
    Given Alice controls 6 "Swamp"
    And Alice has "Feast of Succession" in hand
    And Bob controls "Wall of Stone"
    When Alice casts "Feast of Succession"
    And the stack resolves
    Then "Wall of Stone" is -4/4
    And Alice is the monarch

  @answered @model-labelled @proves:feast-of-succession
  Scenario: After Alice casts Feast of Succession and Alice casts Animate Land, Alice controls 1 Darksteel Citadel
    Given Alice controls 5 "Swamp", "Darksteel Citadel", "Forest"
    And Alice has "Feast of Succession", "Animate Land" in hand
    When Alice casts "Feast of Succession"
    And the stack resolves
    And Alice casts "Animate Land" targeting "Darksteel Citadel"
    And the stack resolves
    Then Alice controls 1 "Darksteel Citadel"

  @answered @model-labelled @proves:feast-of-succession
  Scenario: After Alice casts Feast of Succession, Ancient Brontodon is 9/9 by Bob's upkeep
    Given Alice controls 6 "Swamp"
    And Alice has "Feast of Succession" in hand
    And Bob controls "Ancient Brontodon"
    When Alice casts "Feast of Succession"
    And the game advances to Bob's upkeep
    Then "Ancient Brontodon" is 9/9
