Feature: Skyshroud Claim

  @proves:skyshroud-claim
  Scenario: Two Forest cards of its caster's enter untapped
    Given Alice controls 4 "Forest"
    And Alice has "Skyshroud Claim" in hand
    And Alice has 3 "Taiga", "Island" on top of her library
    And Bob has "Bayou" on top of his library
    When Alice casts "Skyshroud Claim"
    And the stack resolves
    Then Alice cannot answer "search" with "Island" in library
    And Alice cannot answer "search" with "Bayou" in library
    And Alice cannot answer "search" with 3 "Taiga"
    When Alice answers "search" with 2 "Taiga"
    Then Alice controls 2 untapped "Taiga"
    And Alice's library was shuffled
    And Bob's library was not shuffled
