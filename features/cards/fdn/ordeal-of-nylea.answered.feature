Feature: Ordeal of Nylea

  @answered @model-labelled @proves:ordeal-of-nylea
  Scenario: After Alice attacks with Craw Wurm, Bob's library was not shuffled
    Given Alice controls "Craw Wurm", "Ordeal of Nylea"
    And "Craw Wurm" has 2 +1/+1 counters
    And "Ordeal of Nylea" is attached to "Craw Wurm"
    Then "Ordeal of Nylea" has enchant
    When Alice attacks with "Craw Wurm"
    And the stack resolves
    Then Alice's library was shuffled
    And "Craw Wurm" is 9/7
    And Bob's library was not shuffled

  @answered @model-labelled @proves:ordeal-of-nylea
  Scenario: After Alice activates Claws of Gix, Alice cannot activate Claws of Gix because of cost
    Given Alice controls "Craw Wurm", "Ordeal of Nylea", "Forest", "Claws of Gix"
    And Alice has 2 "Forest" on top of her library
    And Bob has "Mountain" on top of his library
    And "Ordeal of Nylea" is attached to "Craw Wurm"
    When Alice activates "Claws of Gix"
    And Alice answers "sacrifice" with "Ordeal of Nylea"
    And the stack resolves
    Then Alice is asked "search"
    And Alice can answer "search" with Alice's "Forest" in library, Alice's "Forest" in library
    And Alice cannot answer "search" with "Mountain" in library
    When Alice answers "search" with Alice's "Forest", Alice's "Forest"
    Then Alice controls 3 "Forest"
    And Alice cannot activate "Claws of Gix" because of cost

  @answered @model-labelled @proves:ordeal-of-nylea
  Scenario: Alice cannot cast Ordeal of Nylea
    Given Alice controls 2 "Forest"
    And Alice has "Ordeal of Nylea" in hand
    Then Alice cannot cast "Ordeal of Nylea"

  @answered @model-labelled @proves:ordeal-of-nylea
  Scenario: After Bob attacks with Savannah Lions, Merfolk of the Pearl Trident, Craw Wurm, Alice controls 1 Ordeal of Nylea
    Given it is Bob's precombat main phase
    And Alice controls "Ordeal of Nylea"
    And Bob controls "Savannah Lions", "Merfolk of the Pearl Trident", "Craw Wurm"
    And "Savannah Lions" has 1 +1/+1 counter
    And "Savannah Lions" has 2 charge counters
    And "Ordeal of Nylea" is attached to "Savannah Lions"
    When Bob attacks with "Savannah Lions", "Merfolk of the Pearl Trident", "Craw Wurm"
    And the stack resolves
    Then Alice controls 1 "Ordeal of Nylea"
    And Bob has priority

  @answered @model-labelled @proves:ordeal-of-nylea
  Scenario: After Alice activates Claws of Gix, Alice cannot answer search with Plains in library, Plains in library, Swamp in library
    Given Alice controls "Ordeal of Nylea", "Forest", "Claws of Gix"
    And Alice has 2 "Plains", "Swamp" on top of her library
    And Bob controls "Air Elemental"
    And "Ordeal of Nylea" is attached to "Air Elemental"
    When Alice activates "Claws of Gix"
    And Alice answers "sacrifice" with "Ordeal of Nylea"
    And the stack resolves
    Then Alice cannot answer "search" with "Plains" in library, "Plains" in library, "Swamp" in library

  @answered @model-labelled @proves:ordeal-of-nylea
  Scenario: After Alice activates Claws of Gix, Alice's library was not shuffled
    Given Alice controls "Ordeal of Nylea", "Fountain of Youth", "Forest", "Claws of Gix"
    And Bob controls "Fire Elemental"
    And "Ordeal of Nylea" is attached to "Fire Elemental"
    When Alice activates "Claws of Gix"
    And Alice answers "sacrifice" with "Fountain of Youth"
    And the stack resolves
    Then Alice's library was not shuffled

  @answered @model-labelled @proves:ordeal-of-nylea
  Scenario: After Alice activates Claws of Gix, Alice cannot answer search with Tundra in library
    Given Alice controls "Ordeal of Nylea", "Forest", "Claws of Gix"
    And Alice has "Island", "Tundra" on top of her library
    And Bob controls "Savannah Lions"
    And "Ordeal of Nylea" is attached to "Savannah Lions"
    When Alice activates "Claws of Gix"
    And Alice answers "sacrifice" with "Ordeal of Nylea"
    And the stack resolves
    Then Alice cannot answer "search" with "Tundra" in library

  @answered @model-labelled @proves:ordeal-of-nylea
  Scenario: After Alice casts Ordeal of Nylea and Alice activates Claws of Gix, Alice is asked search
    Given Alice controls "Nyxborn Courser", 3 "Forest", "Claws of Gix"
    And Alice has "Ordeal of Nylea" in hand
    And Alice has "Forest" on top of her library
    When Alice casts "Ordeal of Nylea" targeting "Nyxborn Courser"
    And the game advances to Bob's beginning of combat
    And Alice activates "Claws of Gix"
    And Alice answers "sacrifice" with "Ordeal of Nylea"
    And the top of the stack resolves
    Then Alice is asked "search"
