Feature: Into the Flood Maw

  @answered @model-labelled @proves:into-the-flood-maw
  Scenario: After Alice casts Into the Flood Maw using gift targeting nothing then Merfolk of the Pearl Trident, Carol's Fish Token is tapped
    Given the players are Alice, Bob and Carol
    And Alice controls "Island", "Craw Wurm"
    And Alice has "Into the Flood Maw" in hand
    And Bob controls "Forest"
    And Carol controls "Merfolk of the Pearl Trident"
    Then Alice can cast "Into the Flood Maw" using gift targeting nothing then "Merfolk of the Pearl Trident"
    And Alice cannot cast "Into the Flood Maw" using gift targeting nothing then "Forest"
    And Alice cannot cast "Into the Flood Maw" using gift targeting nothing then "Craw Wurm"
    When Alice casts "Into the Flood Maw" using gift targeting nothing then "Merfolk of the Pearl Trident"
    And Alice answers "choose" with Carol
    And the stack resolves
    Then Carol controls 1 "Fish Token"
    And Carol's "Fish Token" is 1/1
    And Bob controls no "Fish Token"
    And Carol's "Fish Token" is blue
    And Carol has 1 "Merfolk of the Pearl Trident" in hand
    And Carol's "Fish Token" is tapped

  @answered @model-labelled @proves:into-the-flood-maw
  Scenario: After Alice casts Into the Flood Maw targeting Scathe Zombies then nothing, Carol has 1 Scathe Zombies in hand
    Given the players are Alice, Bob and Carol
    And Alice controls "Island", "Obsianus Golem"
    And Alice has "Into the Flood Maw" in hand
    And Bob controls "Greed"
    And Carol controls "Scathe Zombies"
    Then Alice can cast "Into the Flood Maw" targeting "Scathe Zombies" then nothing
    And Alice cannot cast "Into the Flood Maw" targeting "Obsianus Golem"
    When Alice casts "Into the Flood Maw" targeting "Scathe Zombies" then nothing
    And the stack resolves
    Then Carol has 1 "Scathe Zombies" in hand

  @answered @model-labelled @proves:into-the-flood-maw
  Scenario: Alice cannot cast Into the Flood Maw
    Given Alice controls "Island"
    And Alice has "Into the Flood Maw" in hand
    And Bob controls "Island"
    Then Alice cannot cast "Into the Flood Maw"
