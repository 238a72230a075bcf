Feature: The Scarab God

  @answered @model-labelled @proves:the-scarab-god
  Scenario: After Alice casts The Scarab God and Alice activates The Scarab God, Alice has Grizzly Bears on top of her library by Alice's upkeep
    Given Alice controls 7 "Island", 2 "Swamp", "Walking Corpse", 2 "Scathe Zombies"
    And Alice has "The Scarab God" in hand
    And Alice has 2 "Hill Giant", "Merfolk of the Pearl Trident", "Grizzly Bears" on top of her library
    And Bob controls "Scathe Zombies"
    And Bob has "Ancient Brontodon" in graveyard
    When Alice casts "The Scarab God"
    And the stack resolves
    Then Alice can activate "The Scarab God"
    When Alice activates "The Scarab God" targeting "Ancient Brontodon" in graveyard
    And the stack resolves
    Then "Ancient Brontodon" is 4/4
    And "Ancient Brontodon" is black
    And Alice controls 9 tapped lands
    And Bob controls no "Ancient Brontodon"
    When the game advances to Alice's upkeep
    And the stack resolves
    Then Alice is asked "scry"
    And Alice can answer "scry" with "Grizzly Bears" in library
    And Alice cannot answer "scry" with Alice's "Filler" in library
    When Alice answers "scry" with "Hill Giant", "Merfolk of the Pearl Trident"
    And Alice answers "order-cards" with "Grizzly Bears", "Hill Giant"
    And Alice answers "order-cards" with "Merfolk of the Pearl Trident", "Hill Giant"
    Then Bob has 16 life
    And Alice has 20 life
    And Bob has 1 "Ancient Brontodon" in exile
    And Alice has "Grizzly Bears" on top of her library

  @answered @model-labelled @proves:the-scarab-god
  Scenario: After Bob casts Murder targeting The Scarab God, Alice has 1 The Scarab God in hand by Alice's end step
    Given Alice controls "The Scarab God"
    And Bob controls 3 "Swamp"
    And Bob has "Murder" in hand
    When Bob casts "Murder" targeting "The Scarab God"
    And the game advances to Alice's end step
    And the stack resolves
    Then Alice has 1 "The Scarab God" in hand

  @answered @model-labelled @proves:the-scarab-god
  Scenario: After Alice casts The Scarab God, Bob has 19 life by Alice's upkeep
    Given the players are Alice, Bob and Carol
    And Alice controls 4 "Island", "Swamp", "Scathe Zombies"
    And Alice has "The Scarab God" in hand
    And Alice has "Savannah Lions" on top of her library
    When Alice casts "The Scarab God"
    And the game advances to Alice's upkeep
    And the stack resolves
    And Alice answers "scry" with "Savannah Lions"
    Then Carol has 19 life
    And Bob has 19 life

  @answered @model-labelled @proves:the-scarab-god
  Scenario: Alice cannot activate The Scarab God
    Given Alice controls "The Scarab God", 3 "Island", "Swamp"
    And Bob has "Reach Through Mists" in graveyard
    Then Alice cannot activate "The Scarab God"

  @answered @model-labelled @proves:the-scarab-god
  Scenario: Alice is asked scry by Alice's upkeep
    Given it is Bob's end step
    And Alice controls "The Scarab God", "Scathe Zombies"
    When the game advances to Alice's upkeep
    And the stack resolves
    Then Alice is asked "scry"

  @answered @model-labelled @proves:the-scarab-god
  Scenario: After Bob casts Murder targeting The Scarab God, Alice has 1 The Scarab God in hand by Bob's end step
    Given it is Bob's precombat main phase
    And Alice controls "The Scarab God"
    And Bob controls 3 "Swamp"
    And Bob has "Murder" in hand
    When Bob casts "Murder" targeting "The Scarab God"
    And the game advances to Bob's end step
    And the stack resolves
    Then Alice has 1 "The Scarab God" in hand

  @answered @model-labelled @proves:the-scarab-god
  Scenario: After Alice casts Wrath of God, The Scarab God triggered 2 times by Alice's upkeep
    Given Alice controls "The Scarab God", 4 "Plains"
    And Alice has "Wrath of God" in hand
    When Alice casts "Wrath of God"
    And the game advances to Alice's upkeep
    Then "The Scarab God" triggered 2 times

  @answered @model-labelled @proves:the-scarab-god
  Scenario: After Alice activates The Scarab God targeting Pearled Unicorn in graveyard, Bob has priority by Bob's upkeep
    Given Alice controls "The Scarab God", "Walking Corpse", "Scathe Zombies", 2 "Firdoch Core", 2 "Island"
    And Alice has "Pearled Unicorn" in graveyard
    And Alice has "Watchwolf", "Hill Giant", "Darksteel Citadel" on top of her library
    When Alice activates "The Scarab God" targeting "Pearled Unicorn" in graveyard
    And the game advances to Bob's upkeep
    And the game advances to Bob's upkeep
    And Alice answers "scry" with "Watchwolf", "Hill Giant", "Darksteel Citadel", Alice's "Filler", Alice's "Filler"
    And Alice answers "order-cards" with "Watchwolf", "Darksteel Citadel", "Hill Giant", Alice's "Filler", Alice's "Filler"
    Then Bob has priority
