Feature: Stormchaser's Talent

  @proves:stormchasers-talent
  Scenario: The card returns even if the Class goes higher in response
    Given the card:
      """
      CARD Sudden Mastery
      COST 0
      TYPE Instant
      SPELL
        designate Class, level, value: 4
      END
      """
    And Alice controls "Stormchaser's Talent", 4 "Island"
    And Alice has "Sudden Mastery" in hand
    And Alice has "Shock" in graveyard
    When Alice uses class level of "Stormchaser's Talent"
    And the top of the stack resolves
    And Alice casts "Sudden Mastery"
    And the stack resolves
    Then Alice has "Shock" in hand
