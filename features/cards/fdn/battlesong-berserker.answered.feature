Feature: Battlesong Berserker

  @answered @model-labelled @proves:battlesong-berserker
  Scenario: After Alice attacks with Craw Wurm, Grizzly Bears has menace
    Given Alice controls "Battlesong Berserker", "Grizzly Bears", "Swamp", "Craw Wurm"
    And Bob controls "Hill Giant"
    When Alice attacks with "Craw Wurm"
    Then Alice is asked "target"
    And Alice cannot answer "target" with "Swamp"
    And Alice cannot answer "target" with "Hill Giant"
    When Alice answers "target" with "Grizzly Bears"
    And the stack resolves
    Then "Grizzly Bears" is 3/2
    And "Grizzly Bears" has menace

  @answered @model-labelled @proves:battlesong-berserker
  Scenario: After Bob attacks with Craw Wurm, Battlesong Berserker is 3/4
    Given it is Bob's precombat main phase
    And Alice controls "Battlesong Berserker"
    And Bob controls "Craw Wurm"
    When Bob attacks with "Craw Wurm"
    And combat ends
    Then "Battlesong Berserker" is 3/4

  @answered @model-labelled @proves:battlesong-berserker
  Scenario: After Alice attacks with Grizzly Bears, Grizzly Bears is 2/2 by Bob's upkeep
    Given Alice controls "Battlesong Berserker", "Grizzly Bears"
    When Alice attacks with "Grizzly Bears"
    And Alice answers "target" with "Grizzly Bears"
    And the game advances to Bob's upkeep
    Then "Grizzly Bears" is 2/2

  @answered @model-labelled @proves:battlesong-berserker
  Scenario: After Alice attacks with Grizzly Bears, Goblin Token, Alice has priority
    Given Alice controls "Battlesong Berserker", "Scryb Sprites", "Grizzly Bears", "Goblin Token of Dragon Fodder"
    When Alice attacks with "Grizzly Bears", "Goblin Token"
    And Alice answers "target" with "Scryb Sprites"
    Then Alice has priority
