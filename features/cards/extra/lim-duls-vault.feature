Feature: Lim-Dûl's Vault

  @proves:lim-duls-vault @ruling
  Scenario: Paying nothing, she keeps the top five, in her order, over a shuffled library
    Given it is Bob's upkeep
    And Alice controls "Island", "Swamp"
    And Alice has "Lim-Dûl's Vault" in hand
    And Alice has "Grizzly Bears", "Hill Giant", "Craw Wurm", "Lightning Bolt", "Giant Growth", "Ornithopter" on top of her library
    And Bob has "Unsummon" on top of his library
    When Alice casts "Lim-Dûl's Vault"
    And the stack resolves
    Then Alice is asked "may"
    And Alice looked at "Giant Growth"
    And Alice did not look at "Ornithopter"
    And Alice did not look at "Unsummon"
    And Bob did not look at "Grizzly Bears"
    When Alice answers "may" with no
    Then Alice is asked "order-cards" with options "Grizzly Bears", "Hill Giant", "Craw Wurm", "Lightning Bolt", "Giant Growth"
    And Alice can see "Grizzly Bears"
    And Alice can see "Giant Growth"
    When Alice answers "order-cards" with "Giant Growth", "Lightning Bolt", "Craw Wurm", "Hill Giant", "Grizzly Bears"
    Then Alice has "Giant Growth", "Lightning Bolt", "Craw Wurm", "Hill Giant", "Grizzly Bears" on top of her library
    And Alice's library was shuffled
    And Bob's library was not shuffled
    And Alice has 20 life

  @proves:lim-duls-vault @ruling
  Scenario: Each life paid sends five cards to the bottom and shows five more
    Given Alice controls "Island", "Swamp"
    And Alice has "Lim-Dûl's Vault" in hand
    And Alice's library is 5 "Grizzly Bears", 4 "Hill Giant", "Craw Wurm", "Ornithopter", 4 "Lightning Bolt", "Giant Growth"
    And Bob has "Unsummon" on top of his library
    When Alice casts "Lim-Dûl's Vault"
    And the stack resolves
    And Alice answers "may" with yes
    Then Alice is asked "may"
    And Alice has 19 life
    And Alice's library is 4 "Hill Giant", "Craw Wurm", "Ornithopter", 4 "Lightning Bolt", "Giant Growth", 5 "Grizzly Bears"
    And Alice looked at "Craw Wurm"
    And Alice did not look at "Ornithopter"
    And Alice did not look at "Unsummon"
    And Bob did not look at "Craw Wurm"
    When Alice answers "may" with yes
    And Alice answers "order-cards" with "Craw Wurm", "Hill Giant", "Hill Giant", "Hill Giant", "Hill Giant"
    Then Alice is asked "may"
    And Alice's library is "Ornithopter", 4 "Lightning Bolt", "Giant Growth", 5 "Grizzly Bears", "Craw Wurm", 4 "Hill Giant"
    When Alice answers "may" with no
    And Alice answers "order-cards" with "Lightning Bolt", "Ornithopter", "Lightning Bolt", "Lightning Bolt", "Lightning Bolt"
    Then Alice has 18 life
    And Alice has "Lightning Bolt", "Ornithopter", 3 "Lightning Bolt" on top of her library
    And Bob has "Unsummon" on top of his library

  @proves:lim-duls-vault @ruling
  Scenario: A short library shows the same cards again
    Given Alice controls "Island", "Swamp"
    And Alice has "Lim-Dûl's Vault" in hand
    And Alice's library is "Grizzly Bears", "Hill Giant"
    When Alice casts "Lim-Dûl's Vault"
    And the stack resolves
    And Alice answers "may" with yes
    And Alice answers "order-cards" with "Grizzly Bears", "Hill Giant"
    And Alice answers "may" with no
    And Alice answers "order-cards" with "Hill Giant", "Grizzly Bears"
    Then Alice's library is "Hill Giant", "Grizzly Bears"
    And Alice has 19 life
