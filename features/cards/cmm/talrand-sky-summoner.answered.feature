Feature: Talrand, Sky Summoner

  @answered @model-labelled @proves:talrand-sky-summoner
  Scenario: After Alice casts Giant Growth targeting Talrand, Sky Summoner, Alice's Drake Token has flying
    Given Alice controls "Talrand, Sky Summoner", "Mountain", 3 "Island", 4 "Forest"
    And Alice has "Lava Spike", "Giant Growth", "Ancient Brontodon" in hand
    When Alice casts "Ancient Brontodon"
    And the game advances to Alice's precombat main phase
    And Alice casts "Lava Spike" targeting Alice
    And Alice casts "Giant Growth" targeting "Talrand, Sky Summoner"
    And the stack resolves
    Then Alice controls 2 "Drake Token"
    And Alice's "Drake Token" is 2/2
    And Alice's "Drake Token" is blue
    And Bob controls no "Drake Token"
    And Alice's "Drake Token" has flying

  @answered @model-labelled @proves:talrand-sky-summoner
  Scenario: After Bob casts Shock targeting Talrand, Sky Summoner, Alice controls no Drake Token
    Given Alice controls "Talrand, Sky Summoner"
    And Bob controls "Mountain"
    And Bob has "Shock" in hand
    When Bob casts "Shock" targeting "Talrand, Sky Summoner"
    And the stack resolves
    Then Alice controls no "Drake Token"
