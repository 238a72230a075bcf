Feature: Realmwalker

  @answered @model-labelled @proves:realmwalker
  Scenario: Alice cannot cast Grizzly Bears in library
    Given Alice controls "Realmwalker", "Plains", "Forest"
    And Alice has "Grizzly Bears", "Air Elemental" on top of her library
    And Bob has "Grizzly Bears" on top of his library
    Then Alice is asked "type"
    When Alice answers "type" with "Angel"
    Then Alice can see Alice's "Grizzly Bears" in library
    And "Realmwalker" has changeling
    And Bob cannot see Alice's "Grizzly Bears" in library
    And Alice cannot see "Air Elemental" in library
    And Alice cannot see Bob's "Grizzly Bears" in library
    And Alice cannot cast "Grizzly Bears" in library

  @answered @model-labelled @proves:realmwalker
  Scenario: Alice is asked type
    Given it is Bob's precombat main phase
    And Alice controls "Realmwalker"
    Then Alice is asked "type"

  @answered @model-labelled @proves:realmwalker
  Scenario: After Alice casts Realmwalker, Alice cannot play Dryad Arbor in library
    Given Alice controls 3 "Forest"
    And Alice has "Realmwalker" in hand
    And Alice has "Dryad Arbor" on top of her library
    When Alice casts "Realmwalker"
    And the stack resolves
    And Alice answers "type" with "Dryad"
    Then Bob cannot see "Dryad Arbor" in library
    And Alice cannot play "Dryad Arbor" in library

  @answered @model-labelled @proves:realmwalker
  Scenario: After Alice casts Realmwalker, Alice can cast Ashcoat Bear in library
    Given Alice controls 5 "Forest"
    And Alice has "Realmwalker" in hand
    And Alice has "Ashcoat Bear" on top of her library
    And Bob has "Grizzly Bears" on top of his library
    When Alice casts "Realmwalker"
    And the stack resolves
    And Alice answers "type" with "Bear"
    Then Alice cannot see "Grizzly Bears" in library
    And Alice can cast "Ashcoat Bear" in library

  @answered @model-labelled @proves:realmwalker
  Scenario: After Alice casts Realmwalker, Alice cannot see Ashcoat Bear in library
    Given Alice controls 3 "Forest"
    And Alice has "Realmwalker" in hand
    And Alice has "Dryad Arbor", "Ashcoat Bear" on top of her library
    When Alice casts "Realmwalker"
    And the stack resolves
    And Alice answers "type" with "Bear"
    Then Alice cannot see "Ashcoat Bear" in library

  @answered @model-labelled @proves:realmwalker
  Scenario: After Alice casts Realmwalker, Alice cannot cast Firdoch Core in library by Alice's precombat main phase
    Given Alice controls 3 "Forest"
    And Alice has "Realmwalker" in hand
    And Alice has "Dryad Arbor", "Firdoch Core" on top of her library
    When Alice casts "Realmwalker"
    And the stack resolves
    And Alice answers "type" with "Aurochs"
    And the game advances to Alice's precombat main phase
    Then Alice cannot cast "Firdoch Core" in library
