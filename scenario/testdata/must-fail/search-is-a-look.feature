# message names: "Terror" was looked at by Alice
Feature: This must fail

  Scenario: A search looks at the cards
    Given Alice controls 2 "Swamp"
    And Alice has "Demonic Tutor" in hand
    And Alice has "Terror" on top of her library
    And Alice will answer "search" with "Terror"
    When Alice casts "Demonic Tutor"
    And the stack resolves
    Then Alice did not look at "Terror"
