Feature: Tooth and Nail

  @answered @model-labelled @proves:tooth-and-nail
  Scenario: After Alice casts Tooth and Nail choosing mode 1, Bob's library was not shuffled
    Given Alice controls 8 "Forest"
    And Alice has "Tooth and Nail" in hand
    And Alice has "Scathe Zombies", "Grizzly Bears" on top of her library
    And Bob has "Merfolk of the Pearl Trident" on top of his library
    Then Alice cannot cast "Tooth and Nail" using entwine because of cost
    And Alice can cast "Tooth and Nail" choosing mode 2
    When Alice casts "Tooth and Nail" choosing mode 1
    And the stack resolves
    Then Alice is asked "search"
    And Alice can answer "search" with "Grizzly Bears" in library, "Scathe Zombies" in library
    And Alice cannot answer "search" with Alice's "Filler" in library
    And Alice cannot answer "search" with "Merfolk of the Pearl Trident" in library
    When Alice answers "search" with "Grizzly Bears", "Scathe Zombies"
    Then Alice has 1 "Grizzly Bears" in hand
    And Alice's library was shuffled
    And "Grizzly Bears" was revealed
    And Bob's library was not shuffled

  @answered @model-labelled @proves:tooth-and-nail
  Scenario: After Alice casts Tooth and Nail using entwine choosing modes 1 and 2, Alice controls 1 Hill Giant
    Given Alice controls 9 "Forest"
    And Alice has "Tooth and Nail", "Hill Giant", "Craw Wurm" in hand
    And Alice has "Hill Giant" on top of her library
    And Bob has "Memnite" in hand
    Then Alice can cast "Tooth and Nail" using entwine choosing modes 1 and 2
    When Alice casts "Tooth and Nail" using entwine choosing modes 1 and 2
    And the stack resolves
    And Alice answers "search" with nothing
    Then Alice is asked "choose"
    And Alice can answer "choose" with Alice's "Hill Giant" in hand, "Craw Wurm" in hand
    And Alice cannot answer "choose" with "Memnite" in hand
    When Alice answers "choose" with Alice's "Hill Giant", "Craw Wurm"
    Then Alice controls 1 "Hill Giant"

  @answered @model-labelled @proves:tooth-and-nail
  Scenario: After Alice casts Tooth and Nail using entwine choosing modes 1 and 2, Alice cannot answer choose with Alice's Craw Wurm in hand, Hill Giant in hand, Merfolk of the Pearl Trident in hand
    Given Alice controls 9 "Forest"
    And Alice has "Tooth and Nail", "Craw Wurm" in hand
    And Alice has "Merfolk of the Pearl Trident", "Craw Wurm", "Hill Giant" on top of her library
    When Alice casts "Tooth and Nail" using entwine choosing modes 1 and 2
    And the stack resolves
    Then Alice cannot answer "search" with Alice's "Craw Wurm" in library, "Hill Giant" in library, "Merfolk of the Pearl Trident" in library
    When Alice answers "search" with "Hill Giant", "Merfolk of the Pearl Trident"
    Then Alice cannot answer "choose" with Alice's "Craw Wurm" in hand, "Hill Giant" in hand, "Merfolk of the Pearl Trident" in hand

  @answered @model-labelled @proves:tooth-and-nail
  Scenario: After Alice casts Tooth and Nail choosing mode 2, Alice cannot answer choose with Swamp in hand
    Given Alice controls 7 "Forest"
    And Alice has "Tooth and Nail", "Savannah Lions", "Swamp" in hand
    When Alice casts "Tooth and Nail" choosing mode 2
    And the stack resolves
    Then Alice cannot answer "choose" with "Swamp" in hand

  @answered @model-labelled @proves:tooth-and-nail
  Scenario: After Alice casts Tooth and Nail choosing mode 2, Alice has priority
    Given Alice controls 7 "Forest"
    And Alice has "Tooth and Nail", "Gray Ogre", "Obsianus Golem" in hand
    When Alice casts "Tooth and Nail" choosing mode 2
    And the stack resolves
    And Alice answers "choose" with "Gray Ogre", "Obsianus Golem"
    Then Alice has priority
