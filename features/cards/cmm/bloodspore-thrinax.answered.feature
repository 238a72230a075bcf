Feature: Bloodspore Thrinax

  @answered @model-labelled @proves:bloodspore-thrinax
  Scenario: After Alice casts Scathe Zombies, Scathe Zombies is 8/8
    Given it is Bob's precombat main phase
    And Alice controls "Bloodspore Thrinax", 3 "Swamp"
    And Alice has "Scathe Zombies" in hand
    And Bob controls 5 "Island"
    And Bob has "Air Elemental" in hand
    And "Bloodspore Thrinax" has 6 +1/+1 counters
    Then "Bloodspore Thrinax" has devour 1
    When Bob casts "Air Elemental"
    And the game advances to Alice's precombat main phase
    Then "Air Elemental" is 4/4
    When Alice casts "Scathe Zombies"
    And the stack resolves
    Then "Scathe Zombies" is 8/8

  @answered @model-labelled @proves:bloodspore-thrinax
  Scenario: After Alice plays Island, Island has no +1/+1 counters
    Given Alice controls "Bloodspore Thrinax"
    And Alice has "Island" in hand
    And "Bloodspore Thrinax" has 1 +1/+1 counter
    When Alice plays "Island"
    Then "Island" has no +1/+1 counters

  @answered @model-labelled @proves:bloodspore-thrinax
  Scenario: After Alice casts Savannah Lions, Savannah Lions is 2/1
    Given Alice controls "Bloodspore Thrinax", "Plains"
    And Alice has "Savannah Lions" in hand
    And "Bloodspore Thrinax" has 2 time counters
    When Alice casts "Savannah Lions"
    And the stack resolves
    Then "Savannah Lions" is 2/1

  @answered @model-labelled @proves:bloodspore-thrinax
  Scenario: After Alice casts Pearled Unicorn, Pearled Unicorn is 8/8
    Given Alice controls "Bloodspore Thrinax", 2 "Forest", "Plains"
    And Alice has "Pearled Unicorn" in hand
    And "Bloodspore Thrinax" has 6 +1/+1 counters
    When Alice casts "Pearled Unicorn"
    And the top of the stack resolves
    Then "Pearled Unicorn" is 8/8
