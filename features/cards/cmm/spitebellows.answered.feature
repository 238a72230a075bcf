Feature: Spitebellows

  @answered @model-labelled @proves:spitebellows
  Scenario: Spitebellows has evoke
    Given Alice controls "Spitebellows"
    Then "Spitebellows" has evoke

  @answered @model-labelled @proves:spitebellows
  Scenario: After Alice casts Boomerang targeting Spitebellows, Spitebellows triggered 1 time
    Given Alice controls "Spitebellows", 2 "Island"
    And Alice has "Boomerang" in hand
    When Alice casts "Boomerang" targeting "Spitebellows"
    And the stack resolves
    Then Alice cannot cast "Spitebellows" using evoke because of cost
    And "Spitebellows" triggered 1 time

  @answered @model-labelled @proves:spitebellows
  Scenario: After Alice casts Murder targeting Spitebellows, Alice has 1 Scathe Zombies in graveyard
    Given Alice controls "Spitebellows", "Scathe Zombies", 3 "Swamp"
    And Alice has "Murder" in hand
    When Alice casts "Murder" targeting "Spitebellows"
    And the stack resolves
    Then Alice has priority
    And Alice has 1 "Scathe Zombies" in graveyard

  @answered @model-labelled @proves:spitebellows
  Scenario: Spitebellows has evoke {1}{R}{R}
    Given Alice controls "Spitebellows"
    Then "Spitebellows" has evoke {1}{R}{R}

  @answered @model-labelled @proves:spitebellows
  Scenario: After Alice casts Murder targeting Spitebellows, Ancient Brontodon has 6 damage
    Given Alice controls "Spitebellows", "Ancient Brontodon", 3 "Swamp"
    And Alice has "Murder" in hand
    When Alice casts "Murder" targeting "Spitebellows"
    And the stack resolves
    Then "Ancient Brontodon" has 6 damage
