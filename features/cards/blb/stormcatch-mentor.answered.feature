Feature: Stormcatch Mentor

  @answered @model-labelled @proves:stormcatch-mentor
  Scenario: After Alice casts Murder targeting Grizzly Bears, Alice controls 3 tapped lands
    Given it is Bob's precombat main phase
    And Alice controls "Stormcatch Mentor", 2 "Plains", "Grizzly Bears", 3 "Swamp"
    And Alice has "Sacred Nectar", "Murder" in hand
    And Bob controls 2 "Plains", 3 "Mountain"
    And Bob has "Lava Axe" in hand
    Then "Stormcatch Mentor" has haste
    And "Stormcatch Mentor" has prowess
    When Bob casts "Lava Axe" targeting Alice
    And the game advances to Alice's precombat main phase
    Then Bob controls 5 tapped lands
    When Alice casts "Sacred Nectar"
    And Alice casts "Murder" targeting "Grizzly Bears"
    And the stack resolves
    Then Alice controls 3 tapped lands

  @answered @model-labelled @proves:stormcatch-mentor
  Scenario: After Alice casts Angel's Mercy, Alice controls 5 tapped lands
    Given Alice controls "Stormcatch Mentor", 5 "Plains"
    And Alice has "Angel's Mercy", "Sky Skiff" in hand
    When Alice casts "Sky Skiff"
    And Alice casts "Angel's Mercy"
    And the stack resolves
    Then Alice controls 5 tapped lands

  @answered @model-labelled @proves:stormcatch-mentor
  Scenario: After Bob casts Angel's Mercy, Bob controls 4 tapped lands
    Given Alice controls "Stormcatch Mentor"
    And Bob controls 4 "Plains"
    And Bob has "Angel's Mercy" in hand
    When Bob casts "Angel's Mercy"
    And the stack resolves
    Then Bob controls 4 tapped lands
