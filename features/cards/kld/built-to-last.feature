@proves:built-to-last
Feature: Built to Last

  Scenario: A plain creature only grows, until the turn ends
    Given Bob controls "Grizzly Bears"
    And Alice controls "Ornithopter", "Sol Ring"
    And Alice has "Built to Last" in hand
    And Alice has {W} in her mana pool
    Then Alice cannot cast "Built to Last" targeting "Sol Ring" because of target
    When Alice casts "Built to Last" targeting "Grizzly Bears"
    And the stack resolves
    Then "Grizzly Bears" is 4/4
    And "Grizzly Bears" does not have indestructible
    And "Ornithopter" is 0/2
    When the turn ends
    Then "Grizzly Bears" is 2/2

  @ruling
  Scenario: An artifact creature gets both the size and indestructible
    Given Alice controls "Ornithopter"
    And Alice has "Built to Last" in hand
    And Bob has "Shatter" in hand
    And Alice has {W} in her mana pool
    And Bob has {C}{R} in his mana pool
    When Bob casts "Shatter" targeting "Ornithopter"
    And Alice casts "Built to Last" targeting "Ornithopter"
    And the stack resolves
    Then "Ornithopter" is 2/4
    And "Ornithopter" has indestructible
    When the turn ends
    Then "Ornithopter" does not have indestructible

  @proves:built-to-last
  Scenario: Only the target is affected
    Given Alice has "Built to Last" in hand
    And Alice has {W} in her mana pool
    And Alice controls "Obsianus Golem", "Juggernaut"
    When Alice casts "Built to Last" targeting "Obsianus Golem"
    And the stack resolves
    Then "Obsianus Golem" has indestructible
    And "Juggernaut" does not have indestructible
