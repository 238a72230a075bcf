Feature: Playful Shove

  @answered @model-labelled @proves:playful-shove
  Scenario: After Alice casts Playful Shove targeting Bob, Bob has 0 cards in hand
    Given Alice controls 2 "Mountain", "Jace Beleren"
    And Alice has "Playful Shove" in hand
    Then Alice can cast "Playful Shove"
    And Alice can cast "Playful Shove" targeting "Jace Beleren"
    When Alice casts "Playful Shove" targeting Bob
    And the stack resolves
    Then Alice has 1 cards in hand
    And Bob has 19 life
    And Bob has 0 cards in hand
