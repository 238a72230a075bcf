Feature: Meren of Clan Nel Toth

  @answered @model-labelled @proves:meren-of-clan-nel-toth
  Scenario: After Bob casts Murder targeting Meren of Clan Nel Toth, Alice has 1 experience counters
    Given Alice controls "Meren of Clan Nel Toth"
    And Alice has 2 "Grizzly Bears" in graveyard
    And Bob controls 3 "Swamp"
    And Bob has "Murder" in hand
    And Bob has 4 experience counters
    And Alice has 1 experience counters
    When the game advances to Alice's precombat main phase
    Then Alice has 1 "Grizzly Bears" in hand
    When Bob casts "Murder" targeting "Meren of Clan Nel Toth"
    And the stack resolves
    Then Alice has 1 experience counters

  @answered @model-labelled @proves:meren-of-clan-nel-toth
  Scenario: Alice has 1 Savannah Lions in graveyard by Alice's end step
    Given Alice controls "Meren of Clan Nel Toth"
    And Alice has "Scathe Zombies", "Savannah Lions" in graveyard
    And Bob has "Merfolk of the Pearl Trident" in graveyard
    And Alice has 3 experience counters
    When the game advances to Alice's end step
    Then Alice is asked "target"
    And Alice cannot answer "target" with "Merfolk of the Pearl Trident" in graveyard
    When Alice answers "target" with "Scathe Zombies" in graveyard
    And the stack resolves
    Then Alice controls 1 "Scathe Zombies"
    And Alice has 1 "Savannah Lions" in graveyard

  @answered @model-labelled @proves:meren-of-clan-nel-toth
  Scenario: After Bob casts Murder targeting Craw Wurm, Bob has 0 experience counters
    Given Alice controls "Meren of Clan Nel Toth", "Craw Wurm"
    And Bob controls 3 "Swamp"
    And Bob has "Murder" in hand
    When Bob casts "Murder" targeting "Craw Wurm"
    And the stack resolves
    Then Alice has 1 experience counters
    And Bob has 0 experience counters

  @answered @model-labelled @proves:meren-of-clan-nel-toth
  Scenario: After Alice casts Murder targeting Ancient Brontodon, Alice has 1 Murder in graveyard by Bob's precombat main phase
    Given Alice controls "Meren of Clan Nel Toth", 3 "Swamp"
    And Alice has "Murder" in hand
    And Bob controls "Ancient Brontodon"
    When Alice casts "Murder" targeting "Ancient Brontodon"
    And the game advances to Bob's precombat main phase
    Then Alice has 0 experience counters
    And Alice has 1 "Murder" in graveyard

  @answered @model-labelled @proves:meren-of-clan-nel-toth
  Scenario: After Alice activates Tormod's Crypt targeting Alice, Alice has 1 Tormod's Crypt in exile
    Given Alice controls "Meren of Clan Nel Toth", "Tormod's Crypt"
    When Alice activates "Tormod's Crypt" targeting Alice
    And the top of the stack resolves
    Then Alice has 1 "Tormod's Crypt" in exile

  @answered @model-labelled @proves:meren-of-clan-nel-toth
  Scenario: Alice has 1 Watchwolf in hand by Alice's end step
    Given Alice controls "Meren of Clan Nel Toth"
    And Alice has "Watchwolf" in graveyard
    And Alice has 2 poison counters
    When the game advances to Alice's end step
    And the stack resolves
    Then Alice has 1 "Watchwolf" in hand
