Feature: Moonstone Harbinger

  @answered @model-labelled @proves:moonstone-harbinger
  Scenario: After Alice casts Lightning Helix targeting Bob, Moonstone Harbinger is 1/3 by Bob's upkeep
    Given Alice controls "Moonstone Harbinger", "Bartizan Bats", 5 "Plains", "Mountain"
    And Alice has "Angel's Mercy", "Lightning Helix" in hand
    And Bob controls "Bartizan Bats"
    Then "Moonstone Harbinger" has flying
    And "Moonstone Harbinger" has deathtouch
    When Alice casts "Angel's Mercy"
    And Alice casts "Lightning Helix" targeting Bob
    And the stack resolves
    Then "Moonstone Harbinger" is 2/3
    And "Plains" does not have deathtouch
    And Bob's "Bartizan Bats" is 3/1
    And Alice's "Bartizan Bats" has deathtouch
    When the game advances to Bob's upkeep
    Then "Moonstone Harbinger" is 1/3

  @answered @model-labelled @proves:moonstone-harbinger
  Scenario: After Alice casts Lava Axe targeting Alice, Moonstone Harbinger is 2/3
    Given Alice controls "Moonstone Harbinger", "Firdoch Core", 4 "Mountain"
    And Alice has "Lava Axe" in hand
    When Alice casts "Lava Axe" targeting Alice
    And the stack resolves
    Then "Moonstone Harbinger" is 2/3

  @answered @model-labelled @proves:moonstone-harbinger
  Scenario: After Alice casts Moonstone Harbinger and Bob casts Lava Axe, Moonstone Harbinger is 1/3
    Given Alice controls 3 "Swamp"
    And Alice has "Moonstone Harbinger" in hand
    And Bob controls 5 "Mountain"
    And Bob has "Shock", "Lava Axe" in hand
    When Alice casts "Moonstone Harbinger"
    And the top of the stack resolves
    And Bob casts "Shock" targeting Bob
    And the stack resolves
    Then "Moonstone Harbinger" is 1/3
    When the game advances to Bob's precombat main phase
    And Bob casts "Lava Axe" targeting Alice
    And the stack resolves
    Then "Moonstone Harbinger" is 1/3

  @answered @model-labelled @proves:moonstone-harbinger
  Scenario: After Alice casts Moonstone Harbinger and Bob casts Angel's Mercy, Moonstone Harbinger is 1/3
    Given Alice controls 3 "Swamp"
    And Alice has "Moonstone Harbinger" in hand
    And Bob controls "Firdoch Core", 3 "Plains"
    And Bob has "Angel's Mercy" in hand
    When Alice casts "Moonstone Harbinger"
    And the stack resolves
    And Bob casts "Angel's Mercy"
    And combat ends
    Then "Moonstone Harbinger" is 1/3
