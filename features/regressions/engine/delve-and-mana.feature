Feature: Delve beside a mana ability that looks at the graveyard

  Background:
    Given Alice controls 3 "Forest", "Lys Alana Dignitary"
    And Alice has "Hooting Mandrills" in hand
    And Alice has "Llanowar Elves" in graveyard

  @cr:601.2g
  Scenario: The card is exiled once the mana has been made
    When Alice casts "Hooting Mandrills" paying with "Llanowar Elves", "Lys Alana Dignitary", 3 "Forest"
    And the stack resolves
    Then Alice controls "Hooting Mandrills"
    And Alice has "Llanowar Elves" in exile

  @cr:601.2g
  Scenario: It is not offered before that
    When these choices are made:
      """
      P0 priority: cast "Hooting Mandrills"#5
      """
    Then Alice is asked "pay-mana" with options 3 "Forest", "Lys Alana Dignitary"
