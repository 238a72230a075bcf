Feature: Vile Entomber

  @answered @model-labelled @proves:vile-entomber
  Scenario: After Alice casts Vile Entomber, Bob's library was not shuffled
    Given Alice controls 4 "Swamp"
    And Alice has "Vile Entomber" in hand
    And Alice has "Gray Ogre" on top of her library
    And Bob has "Craw Wurm" on top of his library
    When Alice casts "Vile Entomber"
    And the stack resolves
    Then Alice is asked "search"
    And Alice cannot answer "search" with "Craw Wurm" in library
    When Alice answers "search" with "Gray Ogre"
    Then Alice has 1 "Gray Ogre" in graveyard
    And Alice's library was shuffled
    And "Vile Entomber" has deathtouch
    And Bob's library was not shuffled

  @answered @model-labelled @proves:vile-entomber
  Scenario: After Alice casts Vile Entomber, Alice has priority
    Given Alice controls 4 "Swamp"
    And Alice has "Vile Entomber" in hand
    And Alice has "Merfolk of the Pearl Trident" on top of her library
    When Alice casts "Vile Entomber"
    And the stack resolves
    And Alice answers "search" with "Merfolk of the Pearl Trident"
    Then Alice has priority
