@proves:mana-vault
Feature: Mana Vault

  Scenario: It makes three colorless mana, stays tapped, and hurts its controller in her draw step
    Given Alice controls "Mana Vault", tapped "Sol Ring"
    Then Alice can tap "Mana Vault" for {C}{C}{C}
    When Alice taps "Mana Vault" for {C}{C}{C}
    Then Alice has {C}{C}{C} in her mana pool
    And Bob has no mana in his mana pool
    When the turn ends
    Then the stack is empty
    When the turn ends
    And the stack resolves
    Then "Mana Vault" is tapped
    And "Sol Ring" is untapped
    And Alice has 20 life
    When the game advances to Alice's draw
    And the stack resolves
    Then Alice has 19 life
    And Bob has 20 life

  Scenario: Four mana in its controller's upkeep untap it
    Given it is Bob's end
    And Alice controls tapped "Mana Vault", 5 "Forest"
    And Bob controls 4 "Island"
    When the turn ends
    And the stack resolves
    And Alice answers "may" with yes
    Then Bob was never asked "may"
    And "Mana Vault" is untapped
    And Alice controls 4 tapped "Forest"
    When the game advances to Alice's draw
    Then the stack is empty
    And Alice has 20 life

  Scenario: Its controller needn't pay
    Given it is Bob's end
    And Alice controls tapped "Mana Vault", 4 "Forest"
    When the turn ends
    And the stack resolves
    And Alice answers "may" with no
    Then "Mana Vault" is tapped

  Scenario: Untapped in response, it deals no damage
    Given it is Alice's upkeep
    And Alice controls tapped "Mana Vault", 2 "Island"
    And Alice has "Dramatic Reversal" in hand
    When the game advances to Alice's draw
    And Alice casts "Dramatic Reversal"
    And the stack resolves
    Then Alice has 20 life
