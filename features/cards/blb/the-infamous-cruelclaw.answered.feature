Feature: The Infamous Cruelclaw

  @answered @model-labelled @proves:the-infamous-cruelclaw
  Scenario: After Alice attacks with The Infamous Cruelclaw, Alice has 2 cards in graveyard
    Given Alice controls "The Infamous Cruelclaw"
    And Alice has "Grizzly Bears" in hand
    And Alice has "Swamp" on top of her library
    Then "The Infamous Cruelclaw" has menace
    When Alice attacks with "The Infamous Cruelclaw"
    And combat ends
    Then Alice is asked "may"
    When Alice answers "may" with yes
    Then Alice has 2 cards in graveyard

  @answered @model-labelled @proves:the-infamous-cruelclaw
  Scenario: After Alice attacks with The Infamous Cruelclaw, Bob has 0 cards in exile
    Given Alice controls "The Infamous Cruelclaw"
    When Alice attacks with "The Infamous Cruelclaw"
    And combat ends
    Then Bob has 0 cards in exile

  @answered @model-labelled @proves:the-infamous-cruelclaw
  Scenario: After Alice casts Soul's Fire targeting The Infamous Cruelclaw then Bob, Alice has 0 cards in exile
    Given Alice controls "The Infamous Cruelclaw", 3 "Mountain"
    And Alice has "Soul's Fire" in hand
    When Alice casts "Soul's Fire" targeting "The Infamous Cruelclaw" then Bob
    And the stack resolves
    Then Alice has 0 cards in exile

  @answered @model-labelled @proves:the-infamous-cruelclaw
  Scenario: After Alice attacks with The Infamous Cruelclaw and Alice casts Sivvi's Valor, Alice has 1 cards in exile
    Given Alice controls "The Infamous Cruelclaw", 3 "Plains", "Mountain"
    And Alice has "Sivvi's Valor", "Shock" in hand
    And Bob controls "Giant Spider", "Merfolk of the Pearl Trident"
    When Alice attacks with "The Infamous Cruelclaw"
    And Bob blocks "The Infamous Cruelclaw" with "Giant Spider", "Merfolk of the Pearl Trident"
    And Alice casts "Shock" targeting "Merfolk of the Pearl Trident"
    And Alice casts "Sivvi's Valor" targeting "Giant Spider"
    And combat ends
    Then Alice has 1 cards in exile

  @answered @model-labelled @proves:the-infamous-cruelclaw
  Scenario: After Alice attacks with The Infamous Cruelclaw, Hill Giant and Bob blocks The Infamous Cruelclaw with Saproling Token, Merfolk of the Pearl Trident, Alice has 0 cards in exile
    Given Alice controls "The Infamous Cruelclaw", "Hill Giant"
    And Bob controls "Merfolk of the Pearl Trident", "Saproling Token of Sprout"
    When Alice attacks with "The Infamous Cruelclaw", "Hill Giant"
    And Bob blocks "The Infamous Cruelclaw" with "Saproling Token", "Merfolk of the Pearl Trident"
    And combat ends
    And Alice answers "combat-damage" with 3 to "Saproling Token"
    Then Alice has 0 cards in exile

  @answered @model-labelled @proves:the-infamous-cruelclaw
  Scenario: After Alice attacks with The Infamous Cruelclaw, Grizzly Bears, Alice has priority
    Given it is Alice's beginning of combat
    And Alice controls "The Infamous Cruelclaw", "Grizzly Bears"
    When the game advances to Alice's beginning of combat
    And Alice attacks with "The Infamous Cruelclaw", "Grizzly Bears"
    And combat ends
    And Alice answers "may" with no
    Then Alice has priority
