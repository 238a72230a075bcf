Feature: Fake Your Own Death

  @answered @model-labelled @proves:fake-your-own-death
  Scenario: After Alice casts Fake Your Own Death and Alice casts Vindicate, Alice controls no Treasure Token
    Given Alice controls 3 "Swamp", 2 "Plains"
    And Alice has "Fake Your Own Death", "Vindicate" in hand
    And Bob controls "Grizzly Bears"
    And "Grizzly Bears" is owned by Alice
    Then Alice cannot cast "Fake Your Own Death" targeting "Swamp"
    When Alice casts "Fake Your Own Death" targeting "Grizzly Bears"
    And the stack resolves
    Then "Grizzly Bears" is 4/2
    When Alice casts "Vindicate" targeting "Grizzly Bears"
    And the stack resolves
    Then Alice controls 1 "Grizzly Bears"
    And Bob controls 1 "Treasure Token"
    And "Grizzly Bears" is tapped
    And Alice controls no "Treasure Token"

  @answered @model-labelled @proves:fake-your-own-death
  Scenario: After Alice casts Fake Your Own Death targeting Craw Wurm, Craw Wurm is 6/4 by Alice's precombat main phase
    Given Alice controls 2 "Swamp"
    And Alice has "Fake Your Own Death" in hand
    And Bob controls "Craw Wurm"
    When Alice casts "Fake Your Own Death" targeting "Craw Wurm"
    And the game advances to Alice's precombat main phase
    Then "Craw Wurm" is 6/4
