Feature: Skyshroud Claim

  @answered @model-labelled @proves:skyshroud-claim
  Scenario: After Alice casts Skyshroud Claim, Alice has priority
    Given Alice controls 4 "Forest"
    And Alice has "Skyshroud Claim" in hand
    And Alice has "Taiga", "Snow-Covered Forest" on top of her library
    When Alice casts "Skyshroud Claim"
    And the stack resolves
    And Alice answers "search" with "Snow-Covered Forest", "Taiga"
    Then Alice has priority
