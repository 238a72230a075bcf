Feature: Caretaker's Talent

  @proves:caretakers-talent
  Scenario: The copy is made even if the Class goes higher in response
    Given the card:
      """
      CARD Sudden Mastery
      COST 0
      TYPE Instant
      SPELL
        designate Class, level, value: 4
      END
      """
    And Alice controls "Caretaker's Talent", "Plains", "Goblin Token of Dragon Fodder"
    And Alice has "Sudden Mastery" in hand
    When Alice uses class level of "Caretaker's Talent"
    And the top of the stack resolves
    And Alice casts "Sudden Mastery"
    And the stack resolves
    Then Alice controls 2 "Goblin Token"
