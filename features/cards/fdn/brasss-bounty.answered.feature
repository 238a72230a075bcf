Feature: Brass's Bounty

  @answered @model-labelled @proves:brasss-bounty
  Scenario: After Alice casts Brass's Bounty, Bob controls no Treasure Token
    Given Alice controls 7 "Mountain", "Seal of Fire"
    And Alice has "Brass's Bounty" in hand
    And Bob controls "Swamp"
    When Alice casts "Brass's Bounty"
    And the stack resolves
    Then Alice controls 7 "Treasure Token"
    And Bob controls no "Treasure Token"
