Feature: Heart-Piercer Bow

  @proves:heart-piercer-bow
  Scenario: The Bow deals the damage, so the creature's lifelink gains nothing
    Given Alice controls "Heart-Piercer Bow", "Child of Night"
    And "Heart-Piercer Bow" is attached to "Child of Night"
    And Bob controls "Hill Giant"
    When Alice attacks with "Child of Night"
    And the stack resolves
    Then "Hill Giant" has 1 damage
    And Alice has 20 life
    And it is Alice's declare attackers step
