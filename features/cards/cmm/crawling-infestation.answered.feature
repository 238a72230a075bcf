Feature: Crawling Infestation

  @answered @model-labelled @proves:crawling-infestation
  Scenario: Alice controls 1 Insect Token by Alice's upkeep
    Given it is Bob's end step
    And Alice controls "Crawling Infestation"
    And Alice has "Air Elemental", "Grizzly Bears" on top of her library
    When the game advances to Alice's upkeep
    And the stack resolves
    Then Alice is asked "may"
    When Alice answers "may" with no
    And the game advances to Alice's upkeep
    And the stack resolves
    And Alice answers "may" with yes
    Then Alice's "Insect Token" is 1/1
    And Alice's "Insect Token" is green
    And Alice has 2 cards in graveyard
    And Bob controls no "Insect Token"
    And Bob has 0 cards in graveyard
    When the game advances to Alice's upkeep
    And the stack resolves
    And Alice answers "may" with yes
    Then Alice controls 1 "Insect Token"

  @answered @model-labelled @proves:crawling-infestation
  Scenario: After Alice casts Murder targeting Grizzly Bears, Alice controls no Insect Token
    Given Alice controls "Crawling Infestation", "Grizzly Bears", 3 "Swamp"
    And Alice has "Murder" in hand
    And "Grizzly Bears" is owned by Bob
    When Alice casts "Murder" targeting "Grizzly Bears"
    And the stack resolves
    Then Alice controls no "Insect Token"

  @answered @model-labelled @proves:crawling-infestation
  Scenario: After Alice casts Murder targeting Servo Token, Alice controls no Insect Token
    Given Alice controls "Crawling Infestation", "Servo Token of Servo Exhibition", 3 "Swamp"
    And Alice has "Murder" in hand
    When Alice casts "Murder" targeting "Servo Token"
    And the stack resolves
    Then Alice controls no "Insect Token"

  @answered @model-labelled @proves:crawling-infestation
  Scenario: After Alice blocks Ancient Brontodon with Craw Wurm, Grizzly Bears, Alice controls no Insect Token
    Given it is Bob's precombat main phase
    And Alice controls "Crawling Infestation", "Grizzly Bears", "Craw Wurm"
    And Bob controls "Ancient Brontodon", "Craw Wurm"
    When Bob attacks with "Ancient Brontodon", "Craw Wurm"
    And Alice blocks "Ancient Brontodon" with "Craw Wurm", "Grizzly Bears"
    And combat ends
    And Bob answers "combat-damage" with 1 to Alice's "Craw Wurm", 8 to "Grizzly Bears"
    Then Alice controls no "Insect Token"

  @answered @model-labelled @proves:crawling-infestation
  Scenario: After Alice activates Claws of Gix, Alice controls 1 Insect Token
    Given Alice controls "Crawling Infestation", "Swamp", "Claws of Gix", "Giant Spider"
    And Alice has "Savannah Lions" on top of her library
    When the game advances to Alice's precombat main phase
    And Alice answers "may" with yes
    And Alice activates "Claws of Gix"
    And Alice answers "sacrifice" with "Giant Spider"
    And the stack resolves
    Then Alice controls 1 "Insect Token"

  @answered @model-labelled @proves:crawling-infestation
  Scenario: Alice has priority by Alice's precombat main phase
    Given Alice controls "Crawling Infestation"
    When the game advances to Alice's precombat main phase
    And Alice answers "may" with yes
    Then Alice has priority
