Feature: Goblin Negotiation

  @answered @model-labelled @proves:goblin-negotiation
  Scenario: After Alice casts Goblin Negotiation with X=3 targeting Scathe Zombies, Bob controls no Goblin Token
    Given Alice controls 4 "Mountain", "Hill Giant", "Scathe Zombies", "Forest"
    And Alice has "Goblin Negotiation" in hand
    And Bob controls "Grizzly Bears"
    When Alice attacks with "Hill Giant"
    And Bob blocks "Hill Giant" with "Grizzly Bears"
    And combat ends
    Then Alice cannot cast "Goblin Negotiation" with X=3 targeting "Mountain"
    When Alice casts "Goblin Negotiation" with X=3 targeting "Scathe Zombies"
    And the stack resolves
    Then Alice controls 1 "Goblin Token"
    And Alice's "Goblin Token" is 1/1
    And Alice's "Goblin Token" is red
    And Alice controls 1 "Hill Giant"
    And Bob controls no "Goblin Token"

  @answered @model-labelled @proves:goblin-negotiation
  Scenario: After Alice casts Goblin Negotiation with X=2 targeting Hill Giant, Alice controls 1 Goblin Token
    Given Alice controls 5 "Mountain", "Hill Giant"
    And Alice has "Goblin Negotiation", "Shock" in hand
    When Alice casts "Shock" targeting "Hill Giant"
    And the stack resolves
    And Alice casts "Goblin Negotiation" with X=2 targeting "Hill Giant"
    And the stack resolves
    Then Alice controls 1 "Goblin Token"

  @answered @model-labelled @proves:goblin-negotiation
  Scenario: After Alice casts Goblin Negotiation with X=2 targeting Vault Skirge, Alice controls no Goblin Token
    Given Alice controls 3 "Mountain", "Island", "Vault Skirge"
    And Alice has "Goblin Negotiation" in hand
    And Bob controls "Forest"
    And Bob has "Giant Growth" in hand
    When Bob casts "Giant Growth" targeting "Vault Skirge"
    And the stack resolves
    And Alice casts "Goblin Negotiation" with X=2 targeting "Vault Skirge"
    And the stack resolves
    Then Alice controls no "Goblin Token"
