@proves:revolutionary-rebuff
Feature: Revolutionary Rebuff

  Scenario: Unpaid, the spell is countered
    Given Bob has "Lightning Bolt" in hand
    And Alice has "Revolutionary Rebuff" in hand
    And Bob has {C}{C}{R} in his mana pool
    And Alice has {C}{U} in her mana pool
    When Bob casts "Lightning Bolt" targeting Alice
    And Alice casts "Revolutionary Rebuff" targeting "Lightning Bolt"
    And the stack resolves
    And Bob answers "may" with no
    Then Alice has 20 life
    And Bob has "Lightning Bolt" in graveyard

  Scenario: Two mana saves the spell
    Given Bob has "Lightning Bolt" in hand
    And Alice has "Revolutionary Rebuff" in hand
    And Bob has {C}{C}{C}{R} in his mana pool
    And Alice has {C}{U} in her mana pool
    When Bob casts "Lightning Bolt" targeting Alice
    And Alice casts "Revolutionary Rebuff" targeting "Lightning Bolt"
    And the stack resolves
    And Bob answers "may" with yes
    Then Alice has 17 life
    And Bob has {C} in his mana pool

  Scenario: It can't aim at an artifact spell or a permanent
    Given it is Bob's precombat main phase
    And Bob controls "Hill Giant"
    And Bob has "Ornithopter" in hand
    And Alice has "Revolutionary Rebuff" in hand
    And Alice has {C}{U} in her mana pool
    When Bob casts "Ornithopter"
    Then Alice cannot cast "Revolutionary Rebuff" targeting "Ornithopter" because of target
    And Alice cannot cast "Revolutionary Rebuff" targeting "Hill Giant" on the battlefield because of target

  @proves:revolutionary-rebuff
  Scenario: The spell's controller may pay, not its owner
    Given the card:
      """
      CARD Test Loan
      TYPE Enchantment
      STATIC
        may-play you, in(exile)
      END
      """
    And Alice controls "Test Loan", 3 "Mountain"
    And Bob has "Lightning Bolt" in exile
    And Bob has "Revolutionary Rebuff" in hand
    And Bob controls 2 "Island"
    When Alice casts "Lightning Bolt" targeting Bob
    And Bob casts "Revolutionary Rebuff" targeting "Lightning Bolt"
    And the stack resolves
    Then Alice is asked "may"
    When Alice answers "may" with yes
    Then Bob has 17 life

  @proves:revolutionary-rebuff
  Scenario: Another spell on the stack is not countered
    Given Alice controls "Mountain", "Forest"
    And Alice has "Lightning Bolt", "Fog" in hand
    And Bob controls 2 "Island"
    And Bob has "Revolutionary Rebuff" in hand
    When Alice casts "Lightning Bolt" targeting Bob
    And Alice casts "Fog"
    And Bob casts "Revolutionary Rebuff" targeting "Fog"
    And the top of the stack resolves
    Then the stack is "Lightning Bolt"
    And Alice has "Fog" in graveyard
