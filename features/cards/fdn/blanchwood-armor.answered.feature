Feature: Blanchwood Armor

  @answered @model-labelled @proves:blanchwood-armor
  Scenario: After Alice casts Blanchwood Armor targeting Scathe Zombies, Scathe Zombies is 5/5
    Given Alice controls "Scathe Zombies", 3 "Forest"
    And Alice has "Blanchwood Armor" in hand
    And Bob controls "Snow-Covered Forest"
    Then Alice cannot cast "Blanchwood Armor" targeting "Forest"
    And Alice can cast "Blanchwood Armor" targeting "Scathe Zombies"
    When Alice casts "Blanchwood Armor" targeting "Scathe Zombies"
    And the stack resolves
    Then "Scathe Zombies" is 5/5
