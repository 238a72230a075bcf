Feature: Imp's Mischief

  @proves:imps-mischief
  Scenario: A spell with two targets is no target
    Given Alice controls 2 "Mountain", 2 "Swamp"
    And Alice has "Imp's Mischief", "Arc Trail" in hand
    When Alice casts "Arc Trail" targeting Bob then Alice
    Then Alice cannot cast "Imp's Mischief" targeting "Arc Trail" because of target

  @proves:imps-mischief
  Scenario: Another spell keeps its target
    Given Alice controls 2 "Mountain", 2 "Swamp"
    And Alice has "Imp's Mischief", "Shock", "Lightning Bolt" in hand
    When Alice casts "Shock" targeting Bob
    And Alice casts "Lightning Bolt" targeting Bob
    And Alice casts "Imp's Mischief" targeting "Lightning Bolt"
    And the stack resolves
    Then Alice has 16 life
    And Bob has 18 life
