Feature: Mage-Ring Network

  @answered @model-labelled @proves:mage-ring-network
  Scenario: After Alice taps Mage-Ring Network for {C} and Alice activates ability 2 of Mage-Ring Network, Alice cannot tap Mage-Ring Network for {U} by Alice's precombat main phase
    Given Alice controls "Mage-Ring Network", "Forest"
    Then Alice can activate ability 3 of "Mage-Ring Network"
    And Alice can tap "Mage-Ring Network" for {C}
    And Alice can activate ability 2 of "Mage-Ring Network"
    When Alice taps "Mage-Ring Network" for {C}
    Then Bob has no mana in his mana pool
    And Alice cannot activate ability 2 of "Mage-Ring Network"
    And Alice has {C} in her mana pool
    When the game advances to Alice's precombat main phase
    And Alice activates ability 3 of "Mage-Ring Network"
    Then Alice has no mana in her mana pool
    And "Mage-Ring Network" is tapped
    When the game advances to Alice's precombat main phase
    And Alice activates ability 2 of "Mage-Ring Network"
    And the stack resolves
    Then "Mage-Ring Network" has 1 storage counters
    And Alice controls 2 tapped lands
    When the game advances to Alice's precombat main phase
    Then Alice cannot tap "Mage-Ring Network" for {C}{C}
    And Alice cannot tap "Mage-Ring Network" for {U}

  @answered @model-labelled @proves:mage-ring-network
  Scenario: After Alice taps Mage-Ring Network for {C}{C}, Alice has {C}{C} in her mana pool
    Given Alice controls "Mage-Ring Network"
    And "Mage-Ring Network" has 3 storage counters
    Then Alice can tap "Mage-Ring Network" for {C}{C}
    When Alice taps "Mage-Ring Network" for {C}{C}
    Then Bob has no mana in his mana pool
    And Alice has {C}{C} in her mana pool
