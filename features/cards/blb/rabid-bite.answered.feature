Feature: Rabid Bite

  @answered @model-labelled @proves:rabid-bite
  Scenario: After Alice casts Rabid Bite targeting Savannah Lions then Scathe Zombies, Bob has 1 Scathe Zombies in graveyard
    Given Alice controls 2 "Forest", "Savannah Lions"
    And Alice has "Rabid Bite" in hand
    And Bob controls "Scathe Zombies"
    Then Alice can cast "Rabid Bite" targeting "Savannah Lions" then "Scathe Zombies"
    And Alice cannot cast "Rabid Bite" targeting "Forest"
    And Alice cannot cast "Rabid Bite" targeting "Scathe Zombies"
    And Alice cannot cast "Rabid Bite" targeting "Savannah Lions" then "Savannah Lions"
    When Alice casts "Rabid Bite" targeting "Savannah Lions" then "Scathe Zombies"
    And the stack resolves
    Then Bob has 1 "Scathe Zombies" in graveyard

  @answered @model-labelled @proves:rabid-bite
  Scenario: Alice can cast Rabid Bite
    Given the players are Alice, Bob and Carol
    And Alice controls 2 "Forest", "Scathe Zombies"
    And Alice has "Rabid Bite" in hand
    And Bob controls "Sky Skiff"
    And Carol controls "Scathe Zombies"
    Then Alice cannot cast "Rabid Bite" targeting Alice's "Scathe Zombies" then "Sky Skiff"
    And Alice can cast "Rabid Bite"

  @answered @model-labelled @proves:rabid-bite
  Scenario: After Alice casts Rabid Bite targeting Alice's Child of Night then Bob's Child of Night, Alice has 22 life
    Given Alice controls 2 "Forest", "Child of Night"
    And Alice has "Rabid Bite" in hand
    And Bob controls "Child of Night"
    When Alice casts "Rabid Bite" targeting Alice's "Child of Night" then Bob's "Child of Night"
    And the stack resolves
    Then Alice has 22 life
