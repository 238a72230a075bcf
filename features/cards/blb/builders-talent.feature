Feature: Builder's Talent

  @proves:builders-talent
  Scenario: Two artifacts that enter together give one counter
    Given Alice controls "Builder's Talent", "Grizzly Bears", 5 "Mountain"
    And "Builder's Talent" is level 2
    And Alice has "Rapacious Dragon" in hand
    And Alice will answer "target" with "Grizzly Bears"
    When Alice casts "Rapacious Dragon"
    And the stack resolves
    Then "Grizzly Bears" has 1 +1/+1 counter

  @proves:builders-talent
  Scenario: Only the third level returns a card, even if the Class goes higher in response
    Given the card:
      """
      CARD Sudden Mastery
      COST 0
      TYPE Instant
      SPELL
        designate Class, level, value: 4
      END
      """
    And Alice controls "Builder's Talent", 5 "Plains"
    And "Builder's Talent" is level 2
    And Alice has "Sudden Mastery" in hand
    And Alice has "Sol Ring" in graveyard
    When Alice uses class level of "Builder's Talent"
    And the top of the stack resolves
    And Alice casts "Sudden Mastery"
    And the top of the stack resolves
    Then "Builder's Talent" triggered 1 time
    When the stack resolves
    Then Alice controls "Sol Ring"
