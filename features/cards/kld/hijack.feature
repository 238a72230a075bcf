Feature: Hijack

  @proves:hijack
  Scenario: It borrows a creature for the turn, untapped and with haste
    Given Alice controls 3 "Mountain"
    And Alice has "Hijack" in hand
    And Bob controls tapped "Hill Giant"
    Then Alice cannot cast "Hijack" targeting "Mountain" because of target
    When Alice casts "Hijack" targeting "Hill Giant"
    And the stack resolves
    Then Alice controls untapped "Hill Giant"
    And "Hill Giant" has haste
    When Alice attacks with "Hill Giant"
    And the turn ends
    Then Bob has 17 life
    And Bob controls "Hill Giant"
    And "Hill Giant" does not have haste

  @proves:hijack @ruling
  Scenario: It takes an untapped artifact
    Given Alice controls 3 "Mountain"
    And Alice has "Hijack" in hand
    And Bob controls "Torch Gauntlet"
    When Alice casts "Hijack" targeting "Torch Gauntlet"
    And the stack resolves
    Then Alice controls "Torch Gauntlet"

  @proves:hijack @ruling
  Scenario: It untaps and hastens the caster's own creature
    Given Alice controls 3 "Mountain"
    And Alice has "Hijack" in hand
    And Alice controls tapped "Grizzly Bears"
    And "Grizzly Bears" is summoning sick
    When Alice casts "Hijack" targeting "Grizzly Bears"
    And the stack resolves
    Then Alice can attack with "Grizzly Bears"

  @proves:hijack
  Scenario: A borrowed Vehicle can be crewed and attack at once
    Given Alice controls 3 "Mountain"
    And Alice has "Hijack" in hand
    And Alice controls "Grizzly Bears"
    And Bob controls "Sky Skiff"
    When Alice casts "Hijack" targeting "Sky Skiff"
    And the stack resolves
    And Alice crews "Sky Skiff" with "Grizzly Bears"
    And the stack resolves
    And Alice attacks with "Sky Skiff"
    And combat ends
    Then Bob has 18 life

  @proves:hijack
  Scenario: Only the target is affected
    Given Alice has "Hijack" in hand
    And Alice has {R}{R}{R} in her mana pool
    And Bob controls tapped "Grizzly Bears", tapped "Hill Giant"
    When Alice casts "Hijack" targeting "Hill Giant"
    And the stack resolves
    Then Alice controls untapped "Hill Giant"
    And Bob controls tapped "Grizzly Bears"
    And "Grizzly Bears" does not have haste
