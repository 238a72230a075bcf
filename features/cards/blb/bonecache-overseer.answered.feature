Feature: Bonecache Overseer

  @answered @model-labelled @proves:bonecache-overseer
  Scenario: After Alice activates Bonecache Overseer and Alice activates Claws of Gix, Alice cannot activate Bonecache Overseer
    Given Alice controls "Bonecache Overseer", 2 "Swamp", "Food Token of Bake into a Pie", "Claws of Gix"
    And Alice has "Cremate" in hand
    And Alice has "Merfolk of the Pearl Trident" in graveyard
    When Alice activates "Claws of Gix"
    And Alice answers "sacrifice" with "Food Token"
    Then Alice can activate "Bonecache Overseer"
    When Alice activates "Bonecache Overseer"
    Then Alice has 19 life
    And "Bonecache Overseer" is tapped
    When the game advances to Alice's precombat main phase
    Then Alice has 3 cards in hand
    And Bob has 1 cards in hand
    When Alice casts "Cremate" targeting "Merfolk of the Pearl Trident" in graveyard
    And the stack resolves
    And Alice activates "Claws of Gix"
    And Alice answers "sacrifice" with "Claws of Gix"
    Then Alice cannot activate "Bonecache Overseer"

  @answered @model-labelled @proves:bonecache-overseer
  Scenario: After Bob activates Claws of Gix, Alice cannot activate Bonecache Overseer
    Given Alice controls "Bonecache Overseer", 5 "Swamp"
    And Alice has "Cremate", "Zombify" in hand
    And Alice has "Ancient Brontodon" in graveyard
    And Bob controls "Food Token of Bake into a Pie", 2 "Swamp", "Claws of Gix"
    And Bob has "Cremate" in hand
    And Bob has "Merfolk of the Pearl Trident" in graveyard
    When Alice casts "Zombify" targeting "Ancient Brontodon" in graveyard
    And Bob casts "Cremate" targeting "Merfolk of the Pearl Trident" in graveyard
    And the stack resolves
    And Alice casts "Cremate" targeting Bob's "Cremate" in graveyard
    And Bob activates "Claws of Gix"
    And Bob answers "sacrifice" with "Food Token"
    And the stack resolves
    Then Alice cannot activate "Bonecache Overseer"

  @answered @model-labelled @proves:bonecache-overseer
  Scenario: After Alice casts Cremate targeting Craw Wurm in graveyard, Alice cannot activate Bonecache Overseer
    Given Alice controls "Bonecache Overseer", 2 "Swamp"
    And Alice has 2 "Cremate" in hand
    And Alice has "Craw Wurm", "Air Elemental" in graveyard
    When Alice casts "Cremate" targeting "Air Elemental" in graveyard
    And Alice casts "Cremate" targeting "Craw Wurm" in graveyard
    And the stack resolves
    Then Alice cannot activate "Bonecache Overseer"

  @answered @model-labelled @proves:bonecache-overseer
  Scenario: After Bob activates Tormod's Crypt targeting Alice, Alice can activate Bonecache Overseer
    Given Alice controls "Bonecache Overseer"
    And Alice has "Hill Giant", "Savannah Lions", "Giant Spider" in graveyard
    And Bob controls "Tormod's Crypt"
    When Bob activates "Tormod's Crypt" targeting Alice
    And the top of the stack resolves
    Then Alice can activate "Bonecache Overseer"
