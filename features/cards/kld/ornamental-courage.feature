Feature: Ornamental Courage

  @proves:ornamental-courage
  Scenario: It untaps any creature and gives it +1/+3 for the turn
    Given Alice controls "Forest"
    And Alice has "Ornamental Courage" in hand
    And Bob controls tapped "Grizzly Bears"
    Then Alice cannot cast "Ornamental Courage" targeting "Forest" because of target
    When Alice casts "Ornamental Courage" targeting "Grizzly Bears"
    And the stack resolves
    Then "Grizzly Bears" is untapped
    And "Grizzly Bears" is 3/5
    When the turn ends
    Then "Grizzly Bears" is 2/2

  @proves:ornamental-courage @ruling
  Scenario: An untapped creature gets the bonus too
    Given Alice controls "Forest", "Grizzly Bears"
    And Alice has "Ornamental Courage" in hand
    When Alice casts "Ornamental Courage" targeting "Grizzly Bears"
    And the stack resolves
    Then "Grizzly Bears" is 3/5

  @proves:ornamental-courage
  Scenario: Only the target is affected
    Given Alice has "Ornamental Courage" in hand
    And Alice has {G} in her mana pool
    And Alice controls tapped "Grizzly Bears", tapped "Hill Giant"
    When Alice casts "Ornamental Courage" targeting "Hill Giant"
    And the stack resolves
    Then "Hill Giant" is 4/6
    And "Grizzly Bears" is 2/2
    And "Grizzly Bears" is tapped
