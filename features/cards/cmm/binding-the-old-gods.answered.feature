Feature: Binding the Old Gods

  @answered @model-labelled @proves:binding-the-old-gods
  Scenario: After Alice casts Binding the Old Gods, Dryad Arbor does not have deathtouch by Alice's precombat main phase
    Given the players are Alice, Bob and Carol
    And Alice controls 3 "Swamp", "Forest"
    And Alice has "Binding the Old Gods" in hand
    And Alice has "Forest", "Dryad Arbor" on top of her library
    And Bob controls "Ancient Brontodon"
    And Bob has 2 "Taiga" on top of his library
    And Carol controls "Hill Giant"
    When Alice casts "Binding the Old Gods"
    And the stack resolves
    Then Alice is asked "target"
    And Alice cannot answer "target" with "Binding the Old Gods"
    When Alice answers "target" with "Ancient Brontodon"
    Then Bob has 1 "Ancient Brontodon" in graveyard
    When the game advances to Alice's precombat main phase
    And the stack resolves
    Then Alice is asked "search"
    And Alice cannot answer "search" with "Taiga" in library
    And Alice can answer "search" with nothing
    When Alice answers "search" with "Dryad Arbor"
    Then Alice controls 1 "Dryad Arbor"
    And Alice's library was shuffled
    And "Dryad Arbor" is tapped
    And Bob's library was not shuffled
    When the game advances to Alice's precombat main phase
    And the stack resolves
    Then "Dryad Arbor" has deathtouch
    And "Swamp" does not have deathtouch
    And "Hill Giant" does not have deathtouch
    When the game advances to Alice's precombat main phase
    Then "Dryad Arbor" does not have deathtouch

  @answered @model-labelled @proves:binding-the-old-gods
  Scenario: After Alice casts Binding the Old Gods, Alice cannot answer target with Plains
    Given Alice controls 3 "Swamp", "Forest"
    And Alice has "Binding the Old Gods" in hand
    And Bob controls "Circle of Protection: Red", "Hill Giant", "Plains"
    When Alice casts "Binding the Old Gods"
    And the stack resolves
    Then Alice cannot answer "target" with "Plains"

  @answered @model-labelled @proves:binding-the-old-gods
  Scenario: After Alice casts Binding the Old Gods, Alice has priority by Alice's precombat main phase
    Given Alice controls 2 "Swamp", "Forest", "Plains"
    And Alice has "Binding the Old Gods" in hand
    And Alice has "Forest", "Snow-Covered Forest" on top of her library
    When Alice casts "Binding the Old Gods"
    And the game advances to Alice's precombat main phase
    Then Alice has priority
    When the stack resolves
    And Alice answers "search" with "Snow-Covered Forest"
    Then Alice has priority
