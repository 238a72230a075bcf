@proves:refurbish
Feature: Refurbish

  Scenario: It brings back an artifact from its caster's graveyard only
    Given Alice has "Sol Ring", "Grizzly Bears" in graveyard
    And Bob has "Jayemdae Tome" in graveyard
    And Alice controls "Mox Jet"
    And Alice has "Refurbish" in hand
    And Alice has {C}{C}{C}{W} in her mana pool
    Then Alice cannot cast "Refurbish" targeting "Grizzly Bears" because of target
    And Alice cannot cast "Refurbish" targeting "Jayemdae Tome" because of target
    And Alice cannot cast "Refurbish" targeting "Mox Jet" on the battlefield because of target
    When Alice casts "Refurbish" targeting "Sol Ring"
    And the stack resolves
    Then Alice controls untapped "Sol Ring"
