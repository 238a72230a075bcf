Feature: An Offer You Can't Refuse

  @answered @model-labelled @proves:an-offer-you-cant-refuse
  Scenario: After Alice casts An Offer You Can't Refuse targeting Divination on the stack, Bob has 0 cards in hand
    Given the players are Alice, Bob and Carol
    And it is Bob's precombat main phase
    And Alice controls "Island"
    And Alice has "An Offer You Can't Refuse" in hand
    And Bob controls 3 "Island"
    And Bob has "Divination" in hand
    When Bob casts "Divination"
    Then Alice can cast "An Offer You Can't Refuse" targeting "Divination" on the stack
    When Alice casts "An Offer You Can't Refuse" targeting "Divination" on the stack
    And the stack resolves
    Then Bob controls 2 "Treasure Token"
    And Carol controls no "Treasure Token"
    And Bob has 0 cards in hand

  @answered @model-labelled @proves:an-offer-you-cant-refuse
  Scenario: After Alice casts Obsianus Golem, Alice cannot cast An Offer You Can't Refuse
    Given Alice controls 7 "Island"
    And Alice has "An Offer You Can't Refuse", "Obsianus Golem" in hand
    When Alice casts "Obsianus Golem"
    Then Alice cannot cast "An Offer You Can't Refuse"

  @answered @model-labelled @proves:an-offer-you-cant-refuse
  Scenario: After Alice casts An Offer You Can't Refuse targeting Giant Growth on the stack, Carol controls 2 Treasure Token
    Given the players are Alice, Bob and Carol
    And Alice controls 4 "Island"
    And Alice has "An Offer You Can't Refuse", "Jace Beleren" in hand
    And Bob controls "Craw Wurm"
    And Carol controls "Forest"
    And Carol has "Giant Growth" in hand
    When Alice casts "Jace Beleren"
    And Carol casts "Giant Growth" targeting "Craw Wurm"
    And Alice casts "An Offer You Can't Refuse" targeting "Giant Growth" on the stack
    And the stack resolves
    Then Alice controls 1 "Jace Beleren"
    And Carol controls 2 "Treasure Token"

  @answered @model-labelled @proves:an-offer-you-cant-refuse
  Scenario: After Alice casts An Offer You Can't Refuse targeting Lightning Helix on the stack, Bob controls 2 Treasure Token
    Given Alice controls "Island"
    And Alice has "An Offer You Can't Refuse" in hand
    And Alice has "Lightning Helix" in graveyard
    And Bob controls "Swamp", 3 "Island"
    And Bob has "Memory Plunder" in hand
    When Bob casts "Memory Plunder" targeting "Lightning Helix" in graveyard
    And the top of the stack resolves
    And Bob answers "may" with yes
    And Bob answers "target" with Alice
    And Alice casts "An Offer You Can't Refuse" targeting "Lightning Helix" on the stack
    And the stack resolves
    Then Bob controls 2 "Treasure Token"
