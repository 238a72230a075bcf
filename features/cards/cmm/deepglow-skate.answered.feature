Feature: Deepglow Skate

  @answered @model-labelled @proves:deepglow-skate
  Scenario: After Alice casts Deepglow Skate, Scathe Zombies is 8/8
    Given Alice controls 5 "Island", "Merfolk of the Pearl Trident"
    And Alice has "Deepglow Skate" in hand
    And Bob controls "Scathe Zombies"
    And "Scathe Zombies" has 3 +1/+1 counters
    When Alice casts "Deepglow Skate"
    And the stack resolves
    Then Alice is asked "target"
    And Alice can answer "target" with nothing
    When Alice answers "target" with 3 "Island", "Merfolk of the Pearl Trident", "Scathe Zombies", "Deepglow Skate"
    Then "Scathe Zombies" is 8/8
