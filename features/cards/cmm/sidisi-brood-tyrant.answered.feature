Feature: Sidisi, Brood Tyrant

  @answered @model-labelled @proves:sidisi-brood-tyrant
  Scenario: After Alice casts Sidisi, Brood Tyrant and Alice attacks with Sidisi, Brood Tyrant, Scathe Zombies, Zombie Token, Alice has 6 cards in graveyard
    Given Alice controls 2 "Island", "Swamp", "Forest", "Scathe Zombies"
    And Alice has "Sidisi, Brood Tyrant" in hand
    And Alice has "Savannah Lions", "Pearled Unicorn", "Obsianus Golem", "Craw Wurm" on top of her library
    When Alice casts "Sidisi, Brood Tyrant"
    And the game advances to Alice's upkeep
    Then Alice controls 1 "Zombie Token"
    And Alice's "Zombie Token" is 2/2
    And Alice's "Zombie Token" is black
    And Bob controls no "Zombie Token"
    And Bob has 0 cards in graveyard
    When Alice attacks with "Sidisi, Brood Tyrant", "Scathe Zombies", "Zombie Token"
    And combat ends
    Then Alice controls 1 "Zombie Token"
    And Alice has 6 cards in graveyard

  @answered @model-labelled @proves:sidisi-brood-tyrant
  Scenario: After Bob casts Murder targeting Watchwolf, Alice controls no Zombie Token
    Given Alice controls "Sidisi, Brood Tyrant", "Watchwolf"
    And Bob controls 3 "Swamp"
    And Bob has "Murder" in hand
    When Bob casts "Murder" targeting "Watchwolf"
    And the stack resolves
    Then Alice controls no "Zombie Token"

  @answered @model-labelled @proves:sidisi-brood-tyrant
  Scenario: After Bob casts Tome Scour targeting Bob, Alice controls no Zombie Token
    Given it is Bob's precombat main phase
    And Alice controls "Sidisi, Brood Tyrant"
    And Bob controls "Island"
    And Bob has "Tome Scour" in hand
    And Bob has "Merfolk of the Pearl Trident" on top of his library
    When Bob casts "Tome Scour" targeting Bob
    And the stack resolves
    Then Alice controls no "Zombie Token"
