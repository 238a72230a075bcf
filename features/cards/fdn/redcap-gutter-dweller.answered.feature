Feature: Redcap Gutter-Dweller

  @answered @model-labelled @proves:redcap-gutter-dweller
  Scenario: After Alice casts Redcap Gutter-Dweller, Alice has 1 Hill Giant in exile by Alice's upkeep
    Given Alice controls 4 "Mountain", "Ancient Brontodon"
    And Alice has "Redcap Gutter-Dweller" in hand
    And Alice has "Hill Giant" on top of her library
    And Bob controls "Grizzly Bears"
    When Alice casts "Redcap Gutter-Dweller"
    And the game advances to Alice's beginning of combat
    Then Alice controls 2 "Rat Token"
    And Alice's "Rat Token" is 1/1
    And Alice's "Rat Token" is black
    And "Redcap Gutter-Dweller" has menace
    And Bob controls no "Rat Token"
    When the game advances to Alice's beginning of combat
    Then Alice is asked "may"
    When Alice answers "may" with yes
    Then Alice is asked "sacrifice"
    And Alice cannot answer "sacrifice" with "Redcap Gutter-Dweller"
    And Alice cannot answer "sacrifice" with "Mountain"
    And Alice can answer "sacrifice" with "Ancient Brontodon"
    When Alice answers "sacrifice" with Alice's "Rat Token"
    Then Alice has 1 "Hill Giant" in exile
    And "Redcap Gutter-Dweller" is 4/4
    And Alice controls 1 "Rat Token"
    And Bob controls 1 "Grizzly Bears"
    And Alice has 1 cards in exile
    And Bob has 0 cards in exile
    When combat ends
    Then Alice can cast "Hill Giant" in exile
    When the game advances to Alice's upkeep
    Then Alice has 1 "Hill Giant" in exile
    And Alice has priority

  @answered @model-labelled @proves:redcap-gutter-dweller
  Scenario: Alice cannot play Wastes in exile by Alice's precombat main phase
    Given it is Bob's precombat main phase
    And Alice controls "Redcap Gutter-Dweller", "Hill Giant"
    And Alice has "Wastes" on top of her library
    When the game advances to Bob's upkeep
    Then Alice is asked "may"
    When Alice answers "may" with yes
    Then "Redcap Gutter-Dweller" triggered 1 time
    When the game advances to Alice's precombat main phase
    Then Alice cannot play "Wastes" in exile

  @answered @model-labelled @proves:redcap-gutter-dweller
  Scenario: Bob cannot cast Alice's Ashcoat Bear in exile by Alice's upkeep
    Given Alice controls "Redcap Gutter-Dweller", "Ashcoat Bear"
    And Alice has "Ashcoat Bear" on top of her library
    And Bob controls "Plains", "Forest"
    When the game advances to Alice's upkeep
    And the stack resolves
    And Alice answers "may" with yes
    Then Bob cannot cast Alice's "Ashcoat Bear" in exile

  @answered @model-labelled @proves:redcap-gutter-dweller
  Scenario: After Alice casts Redcap Gutter-Dweller and Bob attacks with Goblin Token, Alice cannot block Goblin Token with Rat Token
    Given Alice controls 4 "Mountain"
    And Alice has "Redcap Gutter-Dweller" in hand
    And Bob controls "Goblin Token of Dragon Fodder"
    When Alice casts "Redcap Gutter-Dweller"
    And the game advances to Bob's beginning of combat
    And Bob attacks with "Goblin Token"
    Then Alice cannot block "Goblin Token" with "Rat Token"

  @answered @model-labelled @proves:redcap-gutter-dweller
  Scenario: Alice has priority by Alice's upkeep
    Given Alice controls "Redcap Gutter-Dweller", "Ancient Brontodon"
    When the game advances to Alice's upkeep
    And the stack resolves
    And Alice answers "may" with no
    Then Alice has priority
