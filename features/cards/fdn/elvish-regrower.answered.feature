Feature: Elvish Regrower

  @answered @model-labelled @proves:elvish-regrower
  Scenario: After Alice casts Elvish Regrower, Alice has 1 Scathe Zombies in hand
    Given Alice controls 4 "Forest"
    And Alice has "Elvish Regrower" in hand
    And Alice has "Scathe Zombies", "Sacred Nectar", "Savannah Lions" in graveyard
    And Bob has "Ancient Brontodon" in graveyard
    When Alice casts "Elvish Regrower"
    And the stack resolves
    Then Alice is asked "target"
    And Alice cannot answer "target" with "Sacred Nectar" in graveyard
    And Alice cannot answer "target" with "Ancient Brontodon" in graveyard
    When Alice answers "target" with "Scathe Zombies" in graveyard
    Then Alice has 1 "Scathe Zombies" in hand
