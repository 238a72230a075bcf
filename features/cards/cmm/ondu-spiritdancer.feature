Feature: Ondu Spiritdancer

  @proves:ondu-spiritdancer
  Scenario: Once the copy is chosen, neither it nor a later enchantment triggers the ability
    Given Alice controls "Ondu Spiritdancer", 2 "Forest"
    And Alice has 2 "Seal of Strength" in hand
    When Alice casts "Seal of Strength"
    And the stack resolves
    And Alice answers "may" with yes
    And Alice casts "Seal of Strength"
    And the stack resolves
    Then Alice controls 3 "Seal of Strength"
    And "Ondu Spiritdancer" triggered 1 time

  @proves:ondu-spiritdancer
  Scenario: Each of two has its own use
    Given Alice controls "Ondu Spiritdancer" as "first", "Ondu Spiritdancer" as "second", "Forest"
    And Alice has "Seal of Strength" in hand
    When Alice casts "Seal of Strength"
    And the stack resolves
    And Alice answers "order-triggers" with "first", "second"
    And Alice answers "may" with yes
    Then Alice is asked "may"
    And "second" triggered 2 times
    When Alice answers "may" with yes
    Then Alice controls 3 "Seal of Strength"

  @proves:ondu-spiritdancer
  Scenario: A new controller has a use of their own in the same turn
    Given Alice controls "Ondu Spiritdancer", "Forest"
    And Alice has "Seal of Strength" in hand
    And Bob controls "Vedalken Orrery", 5 "Island"
    And Bob has "Control Magic", "Seal of Removal" in hand
    When Alice casts "Seal of Strength"
    And the stack resolves
    And Alice answers "may" with yes
    And Bob casts "Control Magic" targeting "Ondu Spiritdancer"
    And the stack resolves
    Then Bob is asked "may"

  @proves:ondu-spiritdancer
  Scenario: Declining makes no copy
    Given Alice controls "Ondu Spiritdancer", "Forest"
    And Alice has "Seal of Strength" in hand
    When Alice casts "Seal of Strength"
    And the stack resolves
    And Alice answers "may" with no
    Then Alice has priority
    And Alice controls 1 "Seal of Strength"
