Feature: Goblin Negotiation

  @proves:goblin-negotiation
  Scenario: Excess damage from earlier in the turn makes no Goblins
    Given Alice controls 6 "Mountain"
    And Alice has "Lightning Bolt", "Goblin Negotiation" in hand
    And Bob controls "Darksteel Myr"
    When Alice casts "Lightning Bolt" targeting "Darksteel Myr"
    And the stack resolves
    And Alice casts "Goblin Negotiation" with X=3 targeting "Darksteel Myr"
    And the stack resolves
    Then Alice controls 3 "Goblin Token"
