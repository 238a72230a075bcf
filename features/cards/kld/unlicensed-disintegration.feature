@proves:unlicensed-disintegration
Feature: Unlicensed Disintegration

  Scenario: With an artifact, the creature's controller takes three
    Given Alice controls "Sol Ring"
    And Bob controls "Hill Giant"
    And "Hill Giant" is owned by Alice
    And Alice has "Unlicensed Disintegration" in hand
    And Alice has {C}{B}{R} in her mana pool
    Then Alice cannot cast "Unlicensed Disintegration" targeting "Sol Ring" because of target
    When Alice casts "Unlicensed Disintegration" targeting "Hill Giant"
    And the stack resolves
    Then Alice has "Hill Giant" in graveyard
    And Bob has 17 life
    And Alice has 20 life

  Scenario: Without an artifact of her own there is no damage
    Given Alice controls "Grizzly Bears"
    And Bob controls "Hill Giant", "Sol Ring"
    And Alice has "Unlicensed Disintegration" in hand
    And Alice has {C}{B}{R} in her mana pool
    When Alice casts "Unlicensed Disintegration" targeting "Hill Giant"
    And the stack resolves
    Then Bob has "Hill Giant" in graveyard
    And Bob has 20 life

  @ruling
  Scenario: A creature that survives still costs its controller three
    Given Alice controls "Sol Ring"
    And Bob controls "Drudge Skeletons"
    And Bob has {B}{B} in his mana pool
    And Alice has "Unlicensed Disintegration" in hand
    And Alice has {C}{B}{R} in her mana pool
    When Alice casts "Unlicensed Disintegration" targeting "Drudge Skeletons"
    And Bob activates "Drudge Skeletons"
    And the stack resolves
    Then Bob controls "Drudge Skeletons"
    And Bob has 17 life

  @ruling
  Scenario: With its target gone there is no damage
    Given Alice controls "Sol Ring"
    And Bob controls "Hill Giant"
    And Alice has "Unlicensed Disintegration" in hand
    And Bob has "Unsummon" in hand
    And Alice has {C}{B}{R} in her mana pool
    And Bob has {U} in his mana pool
    When Alice casts "Unlicensed Disintegration" targeting "Hill Giant"
    And Bob casts "Unsummon" targeting "Hill Giant"
    And the stack resolves
    Then Bob has 20 life

  @ruling
  Scenario: An artifact freed by the destruction counts
    Given it is Bob's precombat main phase
    And Alice controls "Ornithopter"
    And Bob has "Fairgrounds Warden" in hand
    And Alice has "Unlicensed Disintegration" in hand
    And Bob has {C}{C}{W} in his mana pool
    And Alice has {C}{B}{R} in her mana pool
    When Bob casts "Fairgrounds Warden"
    And the stack resolves
    And Alice casts "Unlicensed Disintegration" targeting "Fairgrounds Warden"
    And the stack resolves
    Then Alice controls "Ornithopter"
    And Bob has 17 life

  Scenario: Destroying her only artifact deals no damage
    Given Alice controls "Ornithopter"
    And Alice has "Unlicensed Disintegration" in hand
    And Alice has {C}{B}{R} in her mana pool
    When Alice casts "Unlicensed Disintegration" targeting "Ornithopter"
    And the stack resolves
    Then Alice has "Ornithopter" in graveyard
    And Alice has 20 life

  @proves:unlicensed-disintegration
  Scenario: Only the target is affected
    Given Alice has "Unlicensed Disintegration" in hand
    And Alice has {B}{R}{R} in her mana pool
    And Bob controls "Craw Wurm", "Hill Giant"
    When Alice casts "Unlicensed Disintegration" targeting "Craw Wurm"
    And the stack resolves
    Then Bob has "Craw Wurm" in graveyard
    And Bob controls "Hill Giant"
