Feature: Inspiring Statuary

  @answered @model-labelled @proves:inspiring-statuary
  Scenario: Alice can cast Scathe Zombies
    Given Alice controls "Inspiring Statuary", 2 "Swamp"
    And Alice has "Scathe Zombies" in hand
    Then Alice can cast "Scathe Zombies"

  @answered @model-labelled @proves:inspiring-statuary
  Scenario: Alice cannot cast Sky Skiff because of cost
    Given Alice controls "Inspiring Statuary", "Forest"
    And Alice has "Sky Skiff" in hand
    Then Alice cannot cast "Sky Skiff" because of cost
