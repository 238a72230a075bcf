Feature: Polliwallop

  @answered @model-labelled @proves:polliwallop
  Scenario: After Alice casts Polliwallop targeting Savannah Lions then Hill Giant, Firdoch Core is tapped
    Given Alice controls 2 "Forest", "Savannah Lions", "Firdoch Core"
    And Alice has "Polliwallop" in hand
    And Bob controls "Hill Giant", "Garruk Wildspeaker"
    Then Alice can cast "Polliwallop" targeting "Savannah Lions" then "Hill Giant"
    And Alice cannot cast "Polliwallop" targeting "Forest"
    And Alice cannot cast "Polliwallop" targeting "Hill Giant"
    And Alice cannot cast "Polliwallop" targeting "Savannah Lions" then "Garruk Wildspeaker"
    And Alice cannot cast "Polliwallop" targeting "Savannah Lions" then "Savannah Lions"
    When Alice casts "Polliwallop" targeting "Savannah Lions" then "Hill Giant"
    And the stack resolves
    Then Bob has 1 "Hill Giant" in graveyard
    And "Firdoch Core" is tapped

  @answered @model-labelled @proves:polliwallop
  Scenario: Alice can cast Polliwallop
    Given the players are Alice, Bob and Carol
    And Alice controls 4 "Forest", "Savannah Lions"
    And Alice has "Polliwallop" in hand
    And Bob controls "Grizzly Bears"
    Then Alice can cast "Polliwallop"

  @answered @model-labelled @proves:polliwallop
  Scenario: After Alice casts Polliwallop targeting Vault Skirge then Child of Night, Alice has 22 life
    Given Alice controls 4 "Forest", "Vault Skirge"
    And Alice has "Polliwallop" in hand
    And Bob controls "Child of Night"
    When Alice casts "Polliwallop" targeting "Vault Skirge" then "Child of Night"
    And the stack resolves
    Then Alice has 22 life
